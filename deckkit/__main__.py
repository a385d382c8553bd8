"""Where the `deckkit` program starts."""

import signal


def run() -> None:
    # A polite kill tidies up as Ctrl-C does: no drafts are left, nor a hand of cards on the screen.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from deckkit.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
