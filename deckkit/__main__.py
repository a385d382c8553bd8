from deckkit.cli import main

main()
