CREATE TABLE `entries` (
	`game_id` text NOT NULL,
	`version` integer NOT NULL,
	`command_id` text NOT NULL,
	`role` text NOT NULL,
	`summary` text NOT NULL,
	`events` text NOT NULL,
	`event_format` integer NOT NULL,
	`drew` integer NOT NULL,
	`undoes` integer,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`game_id`, `version`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entries_command` ON `entries` (`game_id`,`command_id`);--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`opening` text NOT NULL,
	`event_format` integer NOT NULL,
	`created_at` integer NOT NULL,
	`deleted` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE `photos` (
	`game_id` text NOT NULL,
	`id` text NOT NULL,
	`jpeg` blob NOT NULL,
	PRIMARY KEY(`game_id`, `id`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`browser` text NOT NULL,
	`token` text NOT NULL,
	`joined_at` integer NOT NULL,
	PRIMARY KEY(`browser`, `token`),
	FOREIGN KEY (`token`) REFERENCES `tokens`(`token`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seats_token` ON `seats` (`token`);--> statement-breakpoint
CREATE TABLE `tokens` (
	`token` text PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`role` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tokens_role` ON `tokens` (`game_id`,`role`);