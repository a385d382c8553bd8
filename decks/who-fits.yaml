# The trait game's starter deck. The traits are model-written.
format: 1
game: traits
id: who-fits
title: Who Fits?
version: "1.0"
authors: [the deckkit project (model-written)]
licence: MIT
catchphrase: I know just the one!
cards:
  - red: Wears a cape
  - red: Often seen in a hat
  - red: Has dark hair
    facet: hair
  - red: Has a beard
  - red: Wears something red
  - red: Has a great smile
  - red: Usually wears boots
  - red: Easy to dress up as
  - red: Under 30
    facet: generation
  - red: Brave
  - red: Stubborn as a mule
  - red: Loves the spotlight
    facet: spotlight
  - red: Has a heart of gold
  - red: Has a quick temper
    facet: temper
  - red: Doesn’t say much
    facet: talk
  - red: Never gives up
  - red: Has saved a life
  - red: Has won a fight
  - red: Has broken the rules
  - red: Has worn a disguise
  - red: Has been on a long journey
  - red: Has made a big mistake
  - red: Can fly
  - red: Can carry a tune
  - red: Stronger than you
  - red: Good with animals
  - red: Has a sidekick
  - red: Has a brother or sister
    facet: siblings
  - red: Has a sworn enemy
  - red: Is married
    facet: marriage
  - red: Leads a team
  - red: Very rich
    facet: money
  - red: Lives in a big city
    facet: home
  - red: Appears in a film
  - red: Has a nickname
  - red: Not human
    facet: species
  - red: Hard to fool
    facet: fooling
  - red: On the side of good
    facet: side
  - red: Would survive on a desert island
  - red: Would make a terrible babysitter

  - blue: Wears glasses
  - blue: Often dressed in black
  - blue: Has fair hair
    facet: hair
  - blue: Always well dressed
    facet: dress
  - blue: Taller than you
    facet: height
  - blue: Has a voice you’d know anywhere
  - blue: A grown-up
    facet: adulthood
  - blue: Over 70
    facet: [age, generation]
  - blue: Very clever
  - blue: Keeps calm in a crisis
    facet: crisis
  - blue: A bit of a show-off
    facet: modesty
  - blue: Asks a lot of questions
  - blue: Has lovely manners
  - blue: Works hard
    facet: effort
  - blue: A little eccentric
  - blue: Likes to be in charge
  - blue: Has solved a mystery
  - blue: Has written a book
  - blue: Has won a prize
  - blue: Has changed the world
  - blue: Has kept a big secret
  - blue: Has had a narrow escape
  - blue: Can do magic
  - blue: Good with gadgets
  - blue: Speaks more than one language
  - blue: Can talk their way out of trouble
  - blue: Has a famous friend
  - blue: An only child
    facet: siblings
  - blue: Has never married
    facet: marriage
  - blue: Has taught someone a lot
  - blue: Always has a plan
  - blue: Lives in a grand house
  - blue: Appears in a book
  - blue: A villain
    facet: side
  - blue: Comes from another country
  - blue: Often up late at night
  - blue: Has an S in their name
  - blue: Born before 1900
    facet: born
  - blue: Would win a quiz
  - blue: Would make a good spy

  - green: Has long hair
    facet: haircut
  - green: Wears a uniform
  - green: Shorter than you
    facet: height
  - green: Often goes barefoot
  - green: Wears something blue
  - green: A bit scruffy
    facet: dress
  - green: Always in the same outfit
  - green: Has fur or feathers
  - green: A child
    facet: [age, adulthood]
  - green: A teenager
    facet: age
  - green: Always cheerful
    facet: mood
  - green: Loves an adventure
  - green: Full of mischief
  - green: Loves a good meal
  - green: A big dreamer
  - green: Never loses their temper
    facet: temper
  - green: Never boasts
    facet: modesty
  - green: Avoids the spotlight
    facet: spotlight
  - green: Has been to sea
  - green: Has been in big trouble
  - green: Has helped a stranger
  - green: Has beaten the odds
  - green: Has been rescued
  - green: A fast runner
  - green: A strong swimmer
  - green: Good with their hands
  - green: Can ride a horse
  - green: Has a pet
  - green: Has a best friend
  - green: Part of a famous group
  - green: Has no children
    facet: children
  - green: Close to their family
  - green: Lives in the countryside
    facet: home
  - green: Short of money
    facet: money
  - green: Appears in a cartoon
  - green: Happiest outdoors
  - green: Made up for a story
    facet: reality
  - green: Has been made into a toy
  - green: Would share their last sandwich
  - green: Would be fun on a road trip

  - yellow: Has grey or white hair
    facet: hair
  - yellow: Has short hair
    facet: haircut
  - yellow: Wears jewellery
  - yellow: Loves a flashy outfit
  - yellow: Pulls funny faces
  - yellow: Has a loud laugh
  - yellow: Older than you
  - yellow: Middle-aged
    facet: [age, generation]
  - yellow: Makes people laugh
  - yellow: A chatterbox
    facet: talk
  - yellow: Often grumpy
    facet: mood
  - yellow: A bit clumsy
  - yellow: Hates to lose
  - yellow: Panics in a crisis
    facet: crisis
  - yellow: Avoids hard work
    facet: effort
  - yellow: Speaks their mind
  - yellow: Has been on stage
  - yellow: Has fallen in love
  - yellow: Has made a comeback
  - yellow: Has given a speech
  - yellow: Has played a trick on someone
  - yellow: A good dancer
  - yellow: Plays an instrument
  - yellow: Can cook
  - yellow: Tells a good story
  - yellow: A parent
    facet: children
  - yellow: Has a famous relative
  - yellow: Half of a well-known pair
  - yellow: Has lots of fans
  - yellow: Has met royalty
  - yellow: A real person
    facet: [reality, species]
  - yellow: Often on television
  - yellow: Has a catchphrase
  - yellow: Easily fooled
    facet: fooling
  - yellow: Has had more than one job
  - yellow: Loves their job
  - yellow: Born after 1950
    facet: born
  - yellow: The life of the party
  - yellow: Gives great hugs
  - yellow: Could sell you anything
