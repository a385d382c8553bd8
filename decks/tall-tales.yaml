# An expansion for the trait game's starter deck. The traits are model-written.
format: 1
game: traits
extends: who-fits
id: tall-tales
title: Tall Tales
version: "1.0"
authors: [the deckkit project (model-written)]
licence: MIT
cards:
  - red: Carries a sword
  - red: Has faced a monster
  - red: Wears a mask
  - red: Has a secret identity
  - red: Has a superpower
    facet: powers
  - red: Would run into danger
    facet: danger
  - red: Has a fearsome reputation
  - red: Has sworn an oath
  - red: Has come back from defeat

  - blue: Has a title, such as Queen or Doctor
  - blue: Has been put under a spell
  - blue: Has a secret hideout
  - blue: Knows more than they let on
  - blue: Has a wise teacher
  - blue: Hundreds of years old
    facet: [age, generation]
  - blue: Has a treasured possession
  - blue: Has outwitted an enemy
  - blue: Has been locked up

  - green: Has been on a quest
  - green: Grew up without parents
  - green: Can talk to animals
  - green: Has no special powers
    facet: powers
  - green: Has been lost in the wild
  - green: Started with nothing
  - green: Has a loyal companion
  - green: Has visited another world
  - green: Small but mighty

  - yellow: Wears a crown
  - yellow: Has a theme tune
  - yellow: Has hunted for treasure
  - yellow: Would run from danger
    facet: danger
  - yellow: Makes a grand entrance
  - yellow: Has broken a promise
  - yellow: Has a statue somewhere
  - yellow: Has one great weakness
  - yellow: Lived happily ever after
