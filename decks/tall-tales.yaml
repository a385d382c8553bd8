# An expansion for the trait game's starter deck. The traits are model-written.
format: 1
game: traits
extends: who-fits
id: tall-tales
title: Tall Tales
version: "2.0"
theme: tall-tales-files/look.yaml
authors: [the deckkit project (model-written)]
licence: MIT
answers: tall-tales-files/answers.yaml
cards:
  - red: Carries a sword
    id: JT26XJ
  - red: Has faced a monster
    id: HK77TA
  - red: Wears a mask
    id: BBEQXG
  - red: Has a secret identity
    id: "2YA4FX"
  - red: Has a superpower
    id: OCHWTT
  - red: A famous trickster
    id: DAM6WH
  - red: Has led an army
    id: PRGLQU
  - red: Has made a daring escape
    id: C5INGW
  - red: Has been inside a cave
    id: YBYEBO

  - blue: Has used a bow and arrow
    id: ZNC4N2
  - blue: Has been put under a spell
    id: "63HEPO"
  - blue: Has a secret hideout
    id: GQGMQ7
  - blue: Can change shape
    id: NHC3JQ
  - blue: Has a wise teacher
    id: THHQ7Q
  - blue: Hundreds of years old
    id: ISZNJA
  - blue: Has climbed a mountain
    id: "7PRGAY"
  - blue: Has outwitted an enemy
    id: "7LYH7M"
  - blue: Has been locked up
    id: D2IZIT

  - green: Has been on a quest
    id: XAC2LY
  - green: Grew up without parents
    id: D767UO
  - green: Can talk to animals
    id: SHPGKB
  - green: Owns something magic
    id: NP5HQ7
  - green: Has been lost in the wild
    id: EA3QJY
  - green: From myth or legend
    id: HOJIO7
  - green: Has fought a duel
    id: LB35UK
  - green: Has visited another world
    id: Z3MDU6
  - green: Has defied a ruler
    id: WXMEY5

  - yellow: Wears a crown
    id: "3EFH33"
  - yellow: Has worn armour
    id: R4Z52C
  - yellow: Has hunted for treasure
    id: JFUF4J
  - yellow: Has met a pirate
    id: "62AHKD"
  - yellow: Feared by many
    id: KTIVGP
  - yellow: Has sailed the seas
    id: CZHWF5
  - yellow: Has crossed a desert
    id: GZN7I6
  - yellow: Has lived in a forest
    id: H2DILN
  - yellow: Lived happily ever after
    id: SX5DCY
