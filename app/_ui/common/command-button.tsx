"use client";

import type { ComponentProps, ReactNode } from "react";
import { type SendOptions, useCommands } from "./commands";

/** A button that does nothing while a command is on its way, yet keeps the keyboard's focus. */
export function ActionButton({
  onPress,
  className = "",
  ...button
}: ComponentProps<"button"> & { onPress(): void }): ReactNode {
  const { busy } = useCommands();
  return (
    <button
      type="button"
      {...button}
      className={`button ${className}`}
      aria-disabled={busy || undefined}
      onClick={(click) => {
        if (!busy && click.detail < 2) onPress();
      }}
    />
  );
}

export function CommandButton({
  sends,
  options,
  ...button
}: ComponentProps<"button"> & { sends: object; options?: SendOptions }): ReactNode {
  const { send } = useCommands();
  return <ActionButton {...button} onPress={() => send(sends, options)} />;
}
