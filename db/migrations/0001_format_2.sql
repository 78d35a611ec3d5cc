CREATE TABLE `join_origins` (
	`game_id` text NOT NULL,
	`seat` text NOT NULL,
	`origin` text NOT NULL,
	PRIMARY KEY(`game_id`, `seat`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sent_notices` (
	`game_id` text NOT NULL,
	`key` text NOT NULL,
	PRIMARY KEY(`game_id`, `key`),
	FOREIGN KEY (`game_id`) REFERENCES `webhooks`(`game_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `webhooks` (
	`game_id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`fault` text,
	`failures` integer NOT NULL,
	`next_try_at` integer,
	`last_sent_at` integer,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `photos` ADD `sent_by` text;--> statement-breakpoint
ALTER TABLE `photos` ADD `sent_at` integer;