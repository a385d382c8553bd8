# The topic game's starter deck. The topics are model-written.
format: 1
game: topics
id: kitchen-table
title: Kitchen Table
theme: kitchen-table-files/look.yaml
version: "1.0"
authors: [the deckkit project (model-written)]
licence: MIT
catchphrase: Do the dishes!
namesake: Kettle
cards:
  - red: Pizza toppings
    blue: Real but invisible
    green: Washed up on the beach
    yellow: Makes you jump
    go: Kinds of shop
    id: OVYILB

  - red: What a child turns a big box into
    blue: Gives off steam
    green: Animal homes
    yellow: Famous duos
    go: Boys’ names
    id: ERZOX6

  - red: In a sewing kit
    blue: Has pedals
    green: Inside a sunken wreck
    yellow: Heard at the dentist’s
    go: Drinks
    id: UBWUDY

  - red: Sizzling on the barbecue
    blue: Furniture that folds up
    green: A gardener’s enemies
    yellow: People who work all night
    go: Things you can throw
    id: "3H4NLD"

  - red: Up in the attic
    blue: Ways to cool down
    green: Kinds of boat
    yellow: First laws if you ruled the world
    go: Animals from stories
    id: KXVPYA

  - red: Food fight ammunition
    blue: Knitted from wool
    green: In a playground
    yellow: People who carry a whistle
    go: Found in a hospital
    id: LAF7NK

  - red: Needed to set the table
    blue: Makes you sneeze
    green: Caught on a fishing line
    yellow: Reasons to stay up late
    go: Insects and other bugs
    id: NKLFCS

  - red: Worn to a very grand party
    blue: White as snow
    green: In the garden shed
    yellow: Not to be done in roller skates
    go: Cheaper than a pizza
    id: CCMLH4

  - red: Bought and used only once
    blue: Holds things together
    green: At the hairdresser’s
    yellow: Signs that someone is fibbing
    go: "Animal noises: do one!"
    id: X6N2RP

  - red: Foods children push aside
    blue: Slippery when wet
    green: In a hotel room
    yellow: Makes you yawn
    go: Book titles
    id: V7JNSG

  - red: Uses for an old newspaper
    blue: Salty things
    green: Animals that live in herds
    yellow: Dances everyone attempts
    go: Weather words
    id: XZRLBC

  - red: Good on toast
    blue: Shaped like a ring
    green: In a museum
    yellow: What grandparents are best at
    go: It plugs in
    id: HB6KL4

  - red: A nightmare to gift-wrap
    blue: Kept under lock and key
    green: Where you wait in line
    yellow: Famous mice and rats
    go: Done every single day
    id: CZDTGI

  - red: Just inside the front door
    blue: Stretchy things
    green: Wild food worth picking
    yellow: Put off until tomorrow
    go: In a classroom
    id: TAUMYH

  - red: Ice cream flavours
    blue: Flies without feathers
    green: An astronaut would miss this
    yellow: Brings good luck
    go: Rhymes with “light”
    id: VDKE5F

  - red: Chores nobody wants
    blue: Sticks to a magnet
    green: Animals with splendid tails
    yellow: Show this to a visiting alien
    go: Finger food
    id: YBGJU5

  - red: Pie fillings
    blue: Black and white
    green: Kinds of tree
    yellow: Mythical beasts
    go: Words that end in “ful”
    id: "6JX4DG"

  - red: Smells of home
    blue: Ways to make a fire
    green: Parts of a bicycle
    yellow: Bad table manners
    go: Made of glass
    id: KWMXT4

  - red: Last-minute presents
    blue: Has a handle
    green: Packed for a day by the sea
    yellow: Magic words
    go: Found in an office
    id: V6DZDI

  - red: Needed to paint a room
    blue: You can see through it
    green: World-famous landmarks
    yellow: Ways to deal with a spider
    go: In a supermarket, but not food
    id: C4TNQP

  - red: Kinds of bread
    blue: Hard as a rock
    green: Deep in the jungle
    yellow: Superpowers worth having
    go: Sports equipment
    id: "2KQZ5R"

  - red: Gadgets from the old days
    blue: Grows back after a trim
    green: What a seagull would steal
    yellow: A baby’s first words
    go: Fits in a matchbox
    id: ICVAYG

  - red: Tossed in a salad
    blue: It changes colour
    green: Crossing the desert
    yellow: Worst things to sit on
    go: Kinds of building
    id: GF2LM3

  - red: In a pencil case
    blue: Protected by a shell
    green: Aboard a pirate ship
    yellow: What ruins a family photo
    go: Best eaten hot
    id: FYNPFC

  - red: Hanging on the wall
    blue: Full of bubbles
    green: For climbing a mountain
    yellow: Tricks for falling asleep
    go: Cities
    id: RQKULS

  - red: Dinner for a lazy cook
    blue: Things that bounce
    green: Seen from a hot-air balloon
    yellow: What a dragon is useful for
    go: Sea creatures
    id: H7AJ67

  - red: Stains that won’t come out
    blue: Gets smaller as you use it
    green: In a picnic basket
    yellow: How to annoy a king or queen
    go: Words that begin “st”
    id: KM2GOB

  - red: Gives you dragon breath
    blue: Has legs but can’t walk
    green: Places with an echo
    yellow: Ways to fidget
    go: Meat-eating animals
    id: VLF2L6

  - red: Handed down in the family
    blue: Hollow inside
    green: Buried underground
    yellow: What happened to my homework
    go: You can fry it
    id: BR66G4

  - red: Whizzed into a smoothie
    blue: Things that ring
    green: Animals that hop
    yellow: Best things about growing up
    go: People from history
    id: ENFMAT

  - red: Games with a pack of cards
    blue: Pretty in pink
    green: Puts you off going for a swim
    yellow: Said after stubbing a toe
    go: Parts of a house
    id: CWQL5E

  - red: In a first-aid kit
    blue: Better with age
    green: What birds like to eat
    yellow: Easy to forget
    go: Seen on a city street
    id: GQBN57

  - red: Oops, it went through the wash
    blue: Things you can catch
    green: Fun in the snow
    yellow: Signs your teacher is an alien
    go: Colours and shades
    id: MJMTTY

  - red: You can never eat just one
    blue: Has a horn
    green: Sports that get you wet
    yellow: Problems with being a giant
    go: Made of plastic
    id: KLDD67

  - red: Comes in a tube
    blue: Things that melt
    green: Up on the roof
    yellow: Jobs for your robot butler
    go: Places that are full of people
    id: AECUFG

  - red: Gets stuck in your teeth
    blue: Squeaks and creaks
    green: When the leaves start falling
    yellow: Names for a goldfish
    go: Made of paper
    id: "4QLHOE"

  - red: Needed for a cosy night in
    blue: Long and thin
    green: Forgotten when packing
    yellow: Storybook princesses
    go: Anything green
    id: B4F7Y6

  - red: On the spice rack
    blue: Too hot to handle
    green: Seen from a lighthouse
    yellow: Noises your body makes
    go: Words that mean big or small
    id: "2TZAFD"

  - red: What a phone is good for
    blue: Has numbers on it
    green: Masters of camouflage
    yellow: Pulled from a magician’s hat
    go: Containers
    id: B4AKXR

  - red: Scraps left on the plate
    blue: Makes you itch
    green: Backstage at the theatre
    yellow: Ways to cheat at a board game
    go: Words with a double O
    id: AWXTFY

  - red: Rooms in a dream house
    blue: Shows your reflection
    green: Life in a pond
    yellow: Put in a time capsule
    go: Parts of the body
    id: AI7CC5

  - red: Always going missing
    blue: Goes up and down
    green: Needed to build a snowman
    yellow: Easy to act out in charades
    go: Vegetables
    id: BZ752E

  - red: Best places for a nap
    blue: "Fragile: handle with care"
    green: Stalls at a market
    yellow: Other words for “great”
    go: Animals bigger than you
    id: SRVFT5

  - red: Borrowed and never returned
    blue: Ways to send a message
    green: Along a country lane
    yellow: Famous for a beard
    go: Found in a bathroom
    id: "6D2HKT"

  - red: Breakfast in bed
    blue: Sounds that soothe
    green: Animals that dig
    yellow: Bought with a sudden fortune
    go: Marked on a map
    id: EHDMXT

  - red: Reasons to send a card
    blue: Made of rubber
    green: On a street corner
    yellow: What parents always say
    go: Down on the farm
    id: NPQTDN

  - red: Comes in a can
    blue: Spirals and coils
    green: Famous rivers
    yellow: Signs of a bad mood
    go: Gives off light
    id: TCTAID

  - red: Worst things to wash up
    blue: Whistles or hisses
    green: Picnic gatecrashers
    yellow: Said without words
    go: Seen in a park
    id: DIPNFN

  - red: Foods that are fun to dunk
    blue: Cold as ice
    green: At the airport
    yellow: What to ask a genie for
    go: Toys
    id: "57CNR5"

  - red: Under the kitchen sink
    blue: Hangs upside down
    green: Helps when you’re lost
    yellow: Wedding-day disasters
    go: Anything brown
    id: "2PBWJ7"

  - red: Board games
    blue: Loud enough to cover your ears
    green: Seen on a flag
    yellow: Jobs that need a head for heights
    go: Food you eat with a spoon
    id: FFDPAA

  - red: Sandwich fillings
    blue: Soft and fluffy
    green: Lurking in a swamp
    yellow: A parrot might say this
    go: Anything with corners
    id: OSLEFO

  - red: Cluttering up the garage
    blue: Ways to tell the time
    green: Animals with a bad reputation
    yellow: In a witch’s cauldron
    go: Seen at a birthday party
    id: WT4AQJ

  - red: Worn on your feet
    blue: Squishy things
    green: Keeps the rain off
    yellow: What makes you blush
    go: Rules that start with “Don’t”
    id: UIT334

  - red: In a toolbox
    blue: Smaller than a pea
    green: At the cinema
    yellow: Where to hide an elephant
    go: Heroes and heroines
    id: AHHKFY

  - red: Patterns on pyjamas
    blue: Things you blow up
    green: Vehicles with flashing lights
    yellow: Gives you butterflies
    go: Out in space
    id: IR6E44

  - red: In the bakery window
    blue: Blows away in the wind
    green: Terrible choices of pet
    yellow: Said on opening an awful gift
    go: Song titles
    id: GYN4PT

  - red: Where the dust gathers
    blue: Shaped like a cube
    green: Souvenirs
    yellow: Stand-ins for a microphone
    go: Food you can slice
    id: TFE4S4

  - red: What a potato can become
    blue: Soaks up water
    green: Inside a cave
    yellow: Famous bears
    go: Something you can see right now
    id: CWVJAG

  - red: In a wallet
    blue: Falls from the sky
    green: Seen from a train window
    yellow: Ways to cheer someone up
    go: Done with your mouth
    id: WDWRJP

  - red: At the back of the freezer
    blue: Sticky things
    green: Jobs that dogs do
    yellow: A knight’s shopping list
    go: Has buttons to press
    id: NOCLIY

  - red: What the puppy chewed
    blue: Shake before use
    green: Ways to pass a long journey
    yellow: Pranks to try if you’re invisible
    go: Made of metal
    id: IDUPL6

  - red: Meals a beginner can cook
    blue: Has a hook
    green: In a waiting room
    yellow: Ways to stop a vampire
    go: Older than your grandparents
    id: GMV6A2

  - red: Needs batteries
    blue: Sinks like a stone
    green: Under the circus big top
    yellow: Cures for hiccups
    go: Clothes
    id: "3JM5HY"

  - red: In the fridge door
    blue: Sparkly things
    green: Weather that spoils a day out
    yellow: Bad things to juggle
    go: Anything with wheels
    id: QFOH3T

  - red: Kept long after it’s useful
    blue: Flat as a pancake
    green: Animals with a sting or a bite
    yellow: Clues at a crime scene
    go: Games without a ball
    id: JRNS4J

  - red: Kitchen gadgets
    blue: Goes off with a bang
    green: Islands to escape to
    yellow: Jobs that get you filthy
    go: Words starting with W
    id: X4WVUP

  - red: Drinks for a cold day
    blue: Covered in wrinkles
    green: Animals you can ride
    yellow: How stories end
    go: Worn above the shoulders
    id: JFINEU

  - red: Under the bed
    blue: Crunchy things
    green: At the swimming pool
    yellow: Promises we make to ourselves
    go: Things you can open
    id: VD75RM

  - red: Needed for a new baby
    blue: Made of gold
    green: Creatures that lay eggs
    yellow: A spy’s gadgets
    go: Countries
    id: FWWG3C

  - red: Better with melted cheese
    blue: Glows in the dark
    green: Shapes seen in the clouds
    yellow: Stops for a time machine
    go: Tools
    id: "47IUB5"

  - red: In a make-up bag
    blue: Light as a feather
    green: Rainy-day outings
    yellow: Little white lies
    go: Useless underwater
    id: EOIPFX

  - red: Makeshift bookmarks
    blue: Starts out as milk
    green: Countries with cold winters
    yellow: What a cowboy can’t do without
    go: Units of measurement
    id: AL4RBJ

  - red: On a restaurant table
    blue: Has a long neck
    green: In a packed stadium
    yellow: Ways to say sorry
    go: Fruits
    id: VBWUX3

  - red: Kinds of soup
    blue: Wobbly things
    green: Out and about at night
    yellow: Why a mermaid hates dry land
    go: Languages
    id: DR5OJD

  - red: Found in a coat pocket
    blue: You sprinkle it
    green: In a haunted house
    yellow: Talent show acts
    go: Musical instruments
    id: TKV2N3

  - red: Food you have to peel
    blue: Comes in pairs
    green: Animals that climb trees
    yellow: What a snowman dreads
    go: Needs cleaning now and then
    id: JTIQ76

  - red: In a jewellery box
    blue: Makes your eyes water
    green: Won at a fairground stall
    yellow: Ways to break a spell
    go: Places to spend the night
    id: "7EVN4T"

  - red: Sitting on a windowsill
    blue: Gone in a second
    green: Best on a summer evening
    yellow: What your dog is thinking
    go: Shapes and symbols
    id: "2CZCMK"

  - red: Midnight snacks
    blue: Takes two people to use
    green: For decorating a sandcastle
    yellow: Heard from the back seat
    go: Money can’t buy it
    id: RUVSXW

  - red: Stuck on the fridge
    blue: Bright yellow
    green: Around the campfire
    yellow: Tricks to teach a pet
    go: Pairs of opposites
    id: YZUBBN

  - red: Better dipped in chocolate
    blue: Drips or leaks
    green: How to spot a tourist
    yellow: At a sleepover
    go: Found in a fairy tale
    id: DDWM6N

  - red: In the junk drawer
    blue: Perfectly round
    green: Birds that can swim
    yellow: Common fears
    go: Actions in a recipe
    id: SPVK7L

  - red: Too spicy for some
    blue: Swings to and fro
    green: Cities for a romantic trip
    yellow: Ways to decide who goes first
    go: Made of wood
    id: "6S2VP4"

  - red: Jobs for the plumber
    blue: Gets in a tangle
    green: In the vegetable patch
    yellow: What noisy neighbours do
    go: Birds
    id: NBFF6U

  - red: Wrapping up for winter
    blue: Spotty or dotty
    green: Unusual places to live
    yellow: World records you could break
    go: Compliments
    id: RVR3AJ

  - red: Spots for a spare key
    blue: Has a lid
    green: Spotted on safari
    yellow: What makes a toddler cry
    go: Words for how food tastes
    id: XGVQC7

  - red: Served with ice cubes
    blue: Purple things
    green: Nature at its most dramatic
    yellow: In an inventor’s lab
    go: Parts of a car
    id: SNDEDA

  - red: Buttons on a remote control
    blue: Made in layers
    green: Living under a rock
    yellow: Ways to celebrate a win
    go: Food you can eat raw
    id: "6AASCV"

  - red: Never put this in a microwave
    blue: Round and round it spins
    green: Fun that costs nothing
    yellow: In a villain’s secret lair
    go: Where you can find water
    id: IU2YQ4

  - red: Painful to step on barefoot
    blue: Comes in a bunch
    green: Pictures on road signs
    yellow: Jobs with a uniform
    go: Animal parts that people lack
    id: HPKPYI

  - red: Better when it’s homemade
    blue: Has strings attached
    green: On the forest floor
    yellow: Characters who can fly
    go: Desserts and sweet treats
    id: "54HLF7"

  - red: Tastier the next day
    blue: Rattles when you shake it
    green: Animals that sleep a lot
    yellow: Dream jobs at age six
    go: Ways to keep fit
    id: L5J54N

  - red: Arrives in the mail
    blue: Leaves a trail
    green: Fun on a cruise ship
    yellow: Costume party favourites
    go: Foods from around the world
    id: ISNDID

  - red: Where the cat shouldn’t sit
    blue: Comes on a roll
    green: In every child’s drawing
    yellow: Ways to wake a heavy sleeper
    go: Surnames
    id: SW6XTA

  - red: Too messy to eat politely
    blue: Faster than a car
    green: Signs of spring
    yellow: Shouted from the sidelines
    go: Cartoon characters
    id: FLEINT

  - red: Handy when the lights go out
    blue: Comes as a spray
    green: Cutest animals alive
    yellow: How to embarrass a teenager
    go: Found in a kitchen
    id: CV6JHY

  - red: Food on a stick
    blue: Has teeth but never eats
    green: Places to keep quiet
    yellow: What people collect
    go: Rhymes with “day”
    id: WU2FSS

  - red: Worn around the neck
    blue: Full of holes
    green: Inside a castle
    yellow: Family squabbles are about this
    go: Furniture
    id: "7L5XPQ"

  - red: Ways to ruin dinner
    blue: Goes rusty
    green: Where you need a ticket
    yellow: Excuses for being late
    go: Anything red
    id: NXHOR5

  - red: Lost down the sofa
    blue: You climb it
    green: Animals with enormous ears
    yellow: People who wear a mask
    go: Questions to ask a stranger
    id: GNHYME

  - red: Piled on a pancake
    blue: Things that float
    green: In ancient Egypt
    yellow: Sure to get a giggle
    go: Plants of any kind
    id: JXN6Z3

  - red: Mended with sticky tape
    blue: Has a screen
    green: Fairground rides
    yellow: Classroom mischief
    go: Building materials
    id: ZTW4KU

  - red: Ways to cook an egg
    blue: Things that beep
    green: Flowers in a bouquet
    yellow: Fairy-tale villains
    go: Animals at the zoo
    id: "7BNN43"

  - red: In the cleaning cupboard
    blue: Slimy to touch
    green: Reasons to stop the car
    yellow: First thing in the morning
    go: Done with your hands
    id: WDAZ5P

  - red: Around the edge of the bath
    blue: Orange, but not an orange
    green: Woven into a bird’s nest
    yellow: Ways to say hello
    go: Ways to travel
    id: ON2WG3

  - red: Goes with a cup of tea
    blue: Zips up
    green: Best spots for a great view
    yellow: Done when nobody’s looking
    go: Sports
    id: RHLKWK

  - red: For building a blanket fort
    blue: Bumpy or lumpy
    green: Baby animals
    yellow: What makes a good friend
    go: Film titles
    id: OX7TRM

  - red: On top of a birthday cake
    blue: Buzzes or hums
    green: Grows in the tropics
    yellow: Done with your eyes shut
    go: Hop, crawl and other ways to move
    id: NZ27O7

  - red: Best spots for hide-and-seek
    blue: Painfully slow
    green: Extinct creatures
    yellow: Names for your sweetheart
    go: Ways to describe hair
    id: BEYZJQ

  - red: Always running out
    blue: Sour enough to make you wince
    green: Near the North Pole
    yellow: What a ghost does all day
    go: Hobbies
    id: "2LBBIQ"

  - red: Into the mixing bowl
    blue: Taller than a giraffe
    green: Must-haves on a desert island
    yellow: Annoying habits
    go: Girls’ names
    id: PYQQWP

  - red: Goes in the recycling
    blue: Sharp or prickly
    green: Easy places to get lost
    yellow: Party games
    go: Furry animals
    id: OF627M

  - red: Sauces worth a big dollop
    blue: Comes in threes
    green: What can go wrong in a tent
    yellow: Parts of a quick disguise
    go: Heavier than a horse
    id: YRONEF

  - red: On a bedside table
    blue: Easy to knock over
    green: Ways to cross a river
    yellow: Comic-book sound effects
    go: Spooky things
    id: DVUCMA

  - red: Done in front of a mirror
    blue: Smells terrible
    green: Big cats
    yellow: Skills you never forget
    go: Feelings and moods
    id: SSNX3Z

  - red: Too heavy to carry upstairs
    blue: Shaped like a triangle
    green: Places to take your shoes off
    yellow: What people doodle
    go: Singers and bands
    id: TZZZJR

  - red: Goes well with rice
    blue: Stacks up neatly
    green: Packed for a camping trip
    yellow: Sports an octopus would win
    go: Three-letter words
    id: "6BW35F"

  - red: Kinds of hat
    blue: Covered in stripes
    green: On a building site
    yellow: Ways to get out of the dishes
    go: Jobs
    id: "6O3TYE"

  - red: Worth saving up for
    blue: You wind it up
    green: In the perfect treehouse
    yellow: What sore losers do
    go: Animals kept as pets
    id: P5IRM7
