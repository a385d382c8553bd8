"""Where the `deckkit` program starts."""

import atexit
import gc
import signal


def run() -> None:
    # A polite kill tidies up as Ctrl-C does: no drafts are left, nor a hand of cards on the screen.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGCHLD"):
        # The program that started this one may ignore it, and then workers could not be waited for.
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # A run makes millions of small objects and hardly any cycles, so looking for them is waste.
    gc.set_threshold(200_000, 50, 100)
    # Nor need it look for them on the way out, which takes as long as drawing a small deck.
    atexit.register(gc.freeze)
    try:
        from deckkit.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
