# An expansion for the trait game's starter deck. The traits are model-written.
format: 1
game: traits
extends: who-fits
id: tall-tales
title: Tall Tales
theme: tall-tales-files/look.yaml
version: "1.0"
authors: [the deckkit project (model-written)]
licence: MIT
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
    facet: powers
    id: OCHWTT
  - red: Would run into danger
    facet: danger
    id: DAM6WH
  - red: Has a fearsome reputation
    id: PRGLQU
  - red: Has sworn an oath
    id: C5INGW
  - red: Has come back from defeat
    id: YBYEBO

  - blue: Has a title, such as Queen or Doctor
    id: ZNC4N2
  - blue: Has been put under a spell
    id: "63HEPO"
  - blue: Has a secret hideout
    id: GQGMQ7
  - blue: Knows more than they let on
    id: NHC3JQ
  - blue: Has a wise teacher
    id: THHQ7Q
  - blue: Hundreds of years old
    facet: [age, generation]
    id: ISZNJA
  - blue: Has a treasured possession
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
  - green: Has no special powers
    facet: powers
    id: NP5HQ7
  - green: Has been lost in the wild
    id: EA3QJY
  - green: Started with nothing
    id: HOJIO7
  - green: Has a loyal companion
    id: LB35UK
  - green: Has visited another world
    id: Z3MDU6
  - green: Small but mighty
    id: WXMEY5

  - yellow: Wears a crown
    id: "3EFH33"
  - yellow: Has a theme tune
    id: R4Z52C
  - yellow: Has hunted for treasure
    id: JFUF4J
  - yellow: Would run from danger
    facet: danger
    id: "62AHKD"
  - yellow: Makes a grand entrance
    id: KTIVGP
  - yellow: Has broken a promise
    id: CZHWF5
  - yellow: Has a statue somewhere
    id: GZN7I6
  - yellow: Has one great weakness
    id: H2DILN
  - yellow: Lived happily ever after
    id: SX5DCY
