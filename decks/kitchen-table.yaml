# The topic game's starter deck. The topics are model-written.
format: 1
game: topics
id: kitchen-table
title: Kitchen Table
version: "2.0"
theme: kitchen-table-files/look.yaml
authors: [the deckkit project (model-written)]
licence: MIT
catchphrase: Do the dishes!
namesake: Kettle
answers: kitchen-table-files/answers.yaml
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
    go: Boys’ names starting with J
    id: ERZOX6

  - red: In a sewing kit
    blue: Has pedals
    green: At the library
    yellow: Heard at the dentist’s
    go: Drinks
    id: UBWUDY

  - red: Sizzling on the barbecue
    blue: Furniture that folds up
    green: A gardener’s enemies
    yellow: People who work all night
    go: Liquids you shouldn’t drink
    id: "3H4NLD"

  - red: Up in the attic
    blue: Ways to cool down
    green: Kinds of boat
    yellow: Famous painters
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
    yellow: Famous detectives
    go: School subjects
    id: CCMLH4

  - red: Kinds of cheese
    blue: Holds things together
    green: At the hairdresser’s
    yellow: Signs that someone is fibbing
    go: "Animal noises: do one!"
    id: X6N2RP

  - red: Foods children push aside
    blue: Slippery when wet
    green: In a hotel room
    yellow: Makes you yawn
    go: Nursery rhyme characters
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
    go: Rhymes with “moon”
    id: CZDTGI

  - red: Just inside the front door
    blue: Stretchy things
    green: Wild food worth picking
    yellow: Famous dogs
    go: In a classroom
    id: TAUMYH

  - red: Ice cream flavours
    blue: Has a chain
    green: An astronaut would miss this
    yellow: Brings good luck
    go: Rhymes with “light”
    id: VDKE5F

  - red: Chores nobody wants
    blue: Sticks to a magnet
    green: Animals with splendid tails
    yellow: Ways to say goodbye
    go: Finger food
    id: YBGJU5

  - red: Pie fillings
    blue: Black and white
    green: Kinds of tree
    yellow: Mythical beasts
    go: Words that end in “berry” or “nut”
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
    go: Sold at the chemist’s
    id: C4TNQP

  - red: Kinds of bread
    blue: Hard as a rock
    green: Deep in the jungle
    yellow: Superpowers worth having
    go: Sports equipment
    id: "2KQZ5R"

  - red: Gadgets from the old days
    blue: Has a key
    green: What a seagull would steal
    yellow: A baby’s first words
    go: Members of a family
    id: ICVAYG

  - red: Tossed in a salad
    blue: It changes colour
    green: In the desert
    yellow: Worst things to sit on
    go: Kinds of building
    id: GF2LM3

  - red: In a pencil case
    blue: Protected by a shell
    green: Aboard a pirate ship
    yellow: What ruins a family photo
    go: On a takeaway menu
    id: FYNPFC

  - red: Hanging on the wall
    blue: Full of bubbles
    green: For climbing a mountain
    yellow: Tricks for falling asleep
    go: American states
    id: RQKULS

  - red: Dinner for a lazy cook
    blue: Things that bounce
    green: At the post office
    yellow: Brings bad luck
    go: Sea creatures
    id: H7AJ67

  - red: Stains that won’t come out
    blue: Gets smaller as you use it
    green: In a picnic basket
    yellow: Famous wizards and witches
    go: Words starting with Q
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
    go: Gods and goddesses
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
    go: To do with teeth
    id: GQBN57

  - red: Oops, it went through the wash
    blue: Things you can catch
    green: Fun in the snow
    yellow: What teachers always say
    go: Colours and shades
    id: MJMTTY

  - red: You can never eat just one
    blue: Has a horn
    green: What animals give us
    yellow: Problems with being a giant
    go: Things you can read
    id: KLDD67

  - red: Comes in a tube
    blue: Things that melt
    green: Up on the roof
    yellow: Famous kings and queens
    go: Places that are full of people
    id: AECUFG

  - red: Gets stuck in your teeth
    blue: Squeaks and creaks
    green: Signs of autumn
    yellow: Names for a goldfish
    go: Made of paper
    id: "4QLHOE"

  - red: Needed for a cosy night in
    blue: Long and thin
    green: Forgotten when packing
    yellow: Storybook princesses
    go: Green by nature
    id: B4F7Y6

  - red: On the spice rack
    blue: Too hot to handle
    green: Animals of Australia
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
    yellow: Ways to say yes
    go: Words with “ough” in them
    id: AWXTFY

  - red: Rooms in a dream house
    blue: Shows your reflection
    green: Life in a pond
    yellow: Put in a time capsule
    go: Inside your body
    id: AI7CC5

  - red: Always going missing
    blue: Goes up and down
    green: Needed to build a snowman
    yellow: Playground games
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
    green: Birds of prey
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
    green: At the gym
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
    yellow: Other words for “tired”
    go: Breeds of dog
    id: "2PBWJ7"

  - red: In a board game box
    blue: Loud enough to cover your ears
    green: Seen on a flag
    yellow: Jobs that need a head for heights
    go: Food you eat with a spoon
    id: FFDPAA

  - red: Sandwich fillings
    blue: Soft and fluffy
    green: Lurking in a swamp
    yellow: A parrot might say this
    go: Maths words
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
    go: Against the law
    id: UIT334

  - red: Kinds of nut
    blue: Smaller than a pea
    green: At the cinema
    yellow: Names for a dog
    go: Superheroes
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
    go: Kinds of music
    id: GYN4PT

  - red: Where the dust gathers
    blue: Shaped like a cube
    green: Apes and monkeys
    yellow: Stand-ins for a microphone
    go: Five-letter foods
    id: TFE4S4

  - red: What a potato can become
    blue: Soaks up water
    green: Inside a cave
    yellow: Famous bears
    go: Parts of your head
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
    yellow: Practical jokes
    go: Metals and gemstones
    id: IDUPL6

  - red: In a burger
    blue: Has a hook
    green: In a waiting room
    yellow: Ways to stop a vampire
    go: Seen at Christmas
    id: GMV6A2

  - red: Needs batteries
    blue: Sinks like a stone
    green: Under the circus big top
    yellow: Cures for hiccups
    go: Clothes
    id: "3JM5HY"

  - red: In the fridge door
    blue: Sparkly things
    green: Crops in a field
    yellow: Bad things to juggle
    go: Anything with wheels
    id: QFOH3T

  - red: Kinds of brush
    blue: Flat as a pancake
    green: Animals with a sting or a bite
    yellow: Clues at a crime scene
    go: Words from football
    id: JRNS4J

  - red: Kitchen gadgets
    blue: Goes off with a bang
    green: Seas and oceans
    yellow: Jobs that get you filthy
    go: Words that end in X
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
    go: Words that start with “foot”
    id: VD75RM

  - red: Needed for a new baby
    blue: Made of gold
    green: Creatures that lay eggs
    yellow: A spy’s gadgets
    go: Countries ending in “ia”
    id: FWWG3C

  - red: Better with melted cheese
    blue: Glows in the dark
    green: At a fire station
    yellow: Stops for a time machine
    go: Tools
    id: "47IUB5"

  - red: In a make-up bag
    blue: Light as a feather
    green: Rainy-day outings
    yellow: What a pirate says
    go: Computer words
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
    yellow: Signs that a party is over
    go: Languages
    id: DR5OJD

  - red: Flavours of jam
    blue: You sprinkle it
    green: At the vet’s
    yellow: Talent show acts
    go: Musical instruments
    id: TKV2N3

  - red: Food you have to peel
    blue: Comes in pairs
    green: Animals that climb trees
    yellow: What a snowman dreads
    go: Five-letter animals
    id: JTIQ76

  - red: In a jewellery box
    blue: Makes your eyes water
    green: In a prison
    yellow: What a clown wears
    go: Places to spend the night
    id: "7EVN4T"

  - red: Sitting on a windowsill
    blue: Things that roar
    green: Sports with a bat or racket
    yellow: What your dog is thinking
    go: Shapes and symbols
    id: "2CZCMK"

  - red: Midnight snacks
    blue: Takes two people to use
    green: For decorating a sandcastle
    yellow: Heard from the back seat
    go: Words that end in “light”
    id: RUVSXW

  - red: Stuck on the fridge
    blue: Bright yellow
    green: Around the campfire
    yellow: Tricks to teach a pet
    go: In, on and other words for where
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
    go: Animals starting with P
    id: "6S2VP4"

  - red: Jobs for the plumber
    blue: Gets in a tangle
    green: At the bank
    yellow: What noisy neighbours do
    go: Birds
    id: NBFF6U

  - red: Parts of a phone
    blue: Spotty or dotty
    green: Unusual places to live
    yellow: Ways to earn pocket money
    go: Shout, mumble and other ways to talk
    id: RVR3AJ

  - red: Spots for a spare key
    blue: Has a lid
    green: Spotted on safari
    yellow: What makes a toddler cry
    go: Words for how food tastes
    id: XGVQC7

  - red: Served with ice cubes
    blue: Purple things
    green: Natural disasters
    yellow: What people dream about
    go: Parts of a car
    id: SNDEDA

  - red: Buttons on a remote control
    blue: Made in layers
    green: Living under a rock
    yellow: Ways to celebrate a win
    go: Foods starting with P
    id: "6AASCV"

  - red: Never put this in a microwave
    blue: Round and round it spins
    green: In a courtroom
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
    go: Italian food and drink
    id: ISNDID

  - red: Where the cat shouldn’t sit
    blue: Comes on a roll
    green: In every child’s drawing
    yellow: Ways to wake a heavy sleeper
    go: Surnames that are jobs
    id: SW6XTA

  - red: Too messy to eat politely
    blue: Faster than a car
    green: Signs of spring
    yellow: Shouted from the sidelines
    go: Kinds of TV show
    id: FLEINT

  - red: Handy when the lights go out
    blue: Comes as a spray
    green: Cutest animals alive
    yellow: How to embarrass a teenager
    go: Made with flour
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

  - red: Kinds of cake
    blue: Goes rusty
    green: Where you need a ticket
    yellow: Excuses for being late
    go: Nearly always red
    id: NXHOR5

  - red: Goes in the oven
    blue: You climb it
    green: Animals with enormous ears
    yellow: People who wear a mask
    go: Special days of the year
    id: GNHYME

  - red: Piled on a pancake
    blue: Things that float
    green: In ancient Egypt
    yellow: Sure to get a giggle
    go: Parts of a plant or tree
    id: JXN6Z3

  - red: Comes in a jar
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

  - red: Kinds of bean
    blue: Slimy to touch
    green: Reasons to stop the car
    yellow: First thing in the morning
    go: Done with your hands
    id: WDAZ5P

  - red: Household bills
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
    go: Jobs in show business
    id: OX7TRM

  - red: On top of a birthday cake
    blue: Buzzes or hums
    green: Animals with no legs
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
    yellow: Famous cats
    go: Arts and crafts
    id: "2LBBIQ"

  - red: Into the mixing bowl
    blue: Taller than a giraffe
    green: Must-haves on a desert island
    yellow: Annoying habits
    go: Girls’ names starting with M
    id: PYQQWP

  - red: Goes in the recycling
    blue: Sharp or prickly
    green: Easy places to get lost
    yellow: Party games
    go: Animals starting with C
    id: OF627M

  - red: Sauces worth a big dollop
    blue: Comes in threes
    green: What can go wrong in a tent
    yellow: Parts of a quick disguise
    go: Parts of a ship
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
    go: Names that are also words
    id: TZZZJR

  - red: Goes well with rice
    blue: Stacks up neatly
    green: Packed for a camping trip
    yellow: Ways to calm down
    go: Two-letter words
    id: "6BW35F"

  - red: Kinds of hat
    blue: Covered in stripes
    green: On a building site
    yellow: Ways to get out of the dishes
    go: Jobs done outdoors
    id: "6O3TYE"

  - red: On a key ring
    blue: You wind it up
    green: In the perfect treehouse
    yellow: What sore losers do
    go: Animals kept as pets
    id: P5IRM7

  - red: Shapes of pasta
    blue: Black as night
    green: At a bowling alley
    yellow: Other words for “friend”
    go: Seen at a wedding
    id: FZ4XMZ

  - red: Flavours of crisps
    blue: Has a blade
    green: Endangered animals
    yellow: Ticklish spots
    go: Rhymes with “cat”
    id: JQSFG4

  - red: In a roast dinner
    blue: You tie it
    green: On the Moon
    yellow: Famous scientists
    go: Three-letter animals
    id: PQALTT

  - red: Things to drink from
    blue: Things that flash
    green: Winter sports
    yellow: What a wizard needs
    go: Aches and illnesses
    id: UAIR3H

  - red: In a box of chocolates
    blue: Shaped like a cone
    green: Fast animals
    yellow: Ways to end a letter
    go: Fabrics
    id: MEQK62

  - red: Food you can grate
    blue: Has a lens
    green: On a bus
    yellow: Famous rabbits
    go: Words that start with “sun”
    id: C6JSLW

  - red: Kinds of bed
    blue: Tastes bitter
    green: Martial arts
    yellow: People who knock at the door
    go: Reptiles and amphibians
    id: TYFS7S

  - red: Eaten when you’re ill
    blue: Things that roll
    green: In ancient Rome
    yellow: Famous explorers
    go: Kinds of bag
    id: GSCWLX

  - red: Needed to wrap a present
    blue: Juicy things
    green: Birds that can’t fly
    yellow: Great inventions
    go: Money words
    id: A2F3GE

  - red: Orders in a coffee shop
    blue: Has a net
    green: Sources of energy
    yellow: Green-skinned characters
    go: Starts with a silent letter
    id: "42JXWO"

  - red: Kinds of coat
    blue: Dissolves in water
    green: In a graveyard
    yellow: Lessons after school
    go: To do with horses
    id: "44CV3A"

  - red: Pickled in vinegar
    blue: Made to be thrown
    green: Biggest countries
    yellow: What a doctor tells you
    go: Words for a group
    id: YV7I5X

  - red: Food with a crust
    blue: Shaped like a star
    green: At a garden centre
    yellow: Stage musicals
    go: Kinds of card
    id: GUFXQN

  - red: Made from apples
    blue: Grey things
    green: At sports day
    yellow: Hard words to spell
    go: Body parts with four letters
    id: TOEK3F

  - red: Keeps a house warm
    blue: You blow into it
    green: Animals with whiskers
    yellow: Popular tattoos
    go: Words for how things feel
    id: CJCNN7

  - red: In a Chinese meal
    blue: Has a pocket
    green: Kinds of rock
    yellow: Reasons to miss school
    go: Jobs ending in “ist”
    id: E5KEBE

  - red: Needs a password
    blue: Chewy things
    green: On a riverbank
    yellow: Famous for a hat
    go: Rhymes with “blue”
    id: "2YOPKY"

  - red: Bought for a new puppy
    blue: Things that crack
    green: Countries that speak English
    yellow: Magic tricks
    go: Parts of your clothes
    id: XGJO47

  - red: Fruit with a stone in it
    blue: Made of clay
    green: In a lift
    yellow: What people grumble about
    go: Made of leather
    id: YQMGHV

  - red: Things to write with
    blue: Greasy things
    green: Kinds of snake
    yellow: People you tip
    go: Words starting with Z
    id: MRIFWB

  - red: Food that goes mouldy
    blue: Has a strap
    green: In the Stone Age
    yellow: Christmas songs
    go: In the army
    id: MTFDRX

  - red: Kinds of door
    blue: Makes you dizzy
    green: Colourful birds
    yellow: Ways to get rich
    go: Rhymes with “goat”
    id: IPTGIK

  - red: In a party bag
    blue: Smooth as silk
    green: Down a mine
    yellow: Children’s authors
    go: At the butcher’s
    id: UAKGNZ

  - red: Mint-flavoured
    blue: Has a tail but isn’t alive
    green: Places to get married
    yellow: Signs of a cold
    go: Words that end in “ball”
    id: TH36Q6

  - red: Blocks the drain
    blue: Silver things
    green: Clever animals
    yellow: Made-up lands
    go: To do with royalty
    id: "4EUOXI"

  - red: Goes with chips
    blue: Things that flap
    green: At a boxing match
    yellow: Jobs from the olden days
    go: Names with three letters
    id: DKRFIQ

  - red: Worn on your hands or wrists
    blue: Poisonous things
    green: Kinds of station
    yellow: What people brag about
    go: Kinds of road or path
    id: "4FXT3W"

  - red: Thrown into a stew
    blue: You wave it
    green: Whales and sharks
    yellow: Other words for “toilet”
    go: Wow, oops and other cries
    id: "6FY2QR"

  - red: Keys on a keyboard
    blue: Made of wax
    green: Hot countries
    yellow: Ways to get a ball out of a tree
    go: White food and drink
    id: ASHQZZ

  - red: Kinds of table
    blue: Has a spout
    green: In a TV studio
    yellow: Gives you a headache
    go: In a bedroom
    id: PD5N62

  - red: Keeps burglars out
    blue: Curved like a banana
    green: What a cat chases
    yellow: Ways to laugh
    go: Rhymes with “chair”
    id: "6CSFSD"

  - red: Kinds of berry
    blue: Gives off smoke
    green: Athletics events
    yellow: Too precious to throw away
    go: Words from a music lesson
    id: EKHSFY

  - red: Parts of a shoe
    blue: Comes in fours
    green: Ways to help the planet
    yellow: Famous pigs
    go: Kinds of machine
    id: AIWQPE

  - red: Goes on the compost heap
    blue: Things that click
    green: Countries that speak Spanish
    yellow: People who wear white
    go: Animals starting with S
    id: "5JME6J"

  - red: On an Indian menu
    blue: Has a hinge
    green: Star signs
    yellow: Rewards for a job well done
    go: Words that end in “fish”
    id: "7A7N6T"

  - red: Covers a floor
    blue: Things that squirt
    green: To do with Vikings
    yellow: Small talk topics
    go: In a sweet shop
    id: KU4XYQ

  - red: Food allergies
    blue: Covered in squares
    green: Animals that gnaw
    yellow: Famous robots
    go: Other words for “bad”
    id: SAGAXY

  - red: Put in your hair
    blue: Comes in a bar
    green: After a storm
    yellow: What a waiter says
    go: Worn, and starts with S
    id: GSZUVS

  - red: Made from tomatoes
    blue: You sign it
    green: At an ice rink
    yellow: Famous for wearing glasses
    go: To do with fire
    id: QADKJA

  - red: Written on the calendar
    blue: Rough to touch
    green: Kinds of bear
    yellow: Ways to open a stuck jar
    go: Words that end in “room”
    id: QSA32X

  - red: In a handbag
    blue: Needs wind to work
    green: Noisy animals
    yellow: Shakespeare plays
    go: Kinds of box
    id: GFCY7D

  - red: Food that gets stuffed
    blue: Blue things
    green: In a car park
    yellow: Bones people break
    go: Kinds of club
    id: RQGW7W

  - red: Needed to wash the car
    blue: Things that shrink
    green: Names for male animals
    yellow: Faces you can pull
    go: To do with sleep
    id: FHIS63

  - red: Kinds of knife
    blue: Multicoloured things
    green: Planets and moons
    yellow: Famous ships
    go: Four-letter foods
    id: "4F2VFR"

  - red: Done on a lazy Sunday
    blue: Has seeds
    green: In a submarine
    yellow: Ways to say thank you
    go: Police words
    id: XNLSOT

  - red: Served with cream
    blue: Has an alarm
    green: Animals with claws
    yellow: Famous composers
    go: Rhymes with “snow”
    id: ZZIY5T

  - red: Kinds of trousers
    blue: Powdery things
    green: At a race track
    yellow: Ways to remember things
    go: In a science lab
    id: HAD5MG

  - red: Sold at a jumble sale
    blue: You lick it
    green: Dark places
    yellow: People who work with animals
    go: Countries starting with B or C
    id: E7VFAH

  - red: Always breaking down
    blue: Brown things
    green: Red, white and blue flags
    yellow: What babies do all day
    go: Words that start with “water”
    id: "2TVXMM"

  - red: Good for you, so they say
    blue: Made of cardboard
    green: At a firework display
    yellow: Animals in well-known sayings
    go: Smash, rip and other ways to wreck
    id: RAM3R3

  - red: Foods named after places
    blue: You pull it
    green: Kinds of park
    yellow: American presidents
    go: Four-letter animals
    id: "4JZRVL"

  - red: Uses for a bucket
    blue: Hairy things
    green: Places to eat out
    yellow: Words on a warning sign
    go: Words with a double Z
    id: "6WE7JP"

  - red: Easy to burn
    blue: Shaped like a cylinder
    green: Animals that live for ages
    yellow: Prizes and awards
    go: To do with books
    id: "4GK26S"

  - red: Names for grandparents
    blue: Has a needle
    green: Litter on the pavement
    yellow: Ways to escape from prison
    go: Food that is round
    id: "6T5SXQ"

  - red: Dried foods
    blue: Has two wheels
    green: Wild flowers and weeds
    yellow: People who use a microphone
    go: Kinds of fish
    id: QIQODL

  - red: Scents for a candle
    blue: Has a slot
    green: In a greenhouse
    yellow: Other words for “silly”
    go: Rhymes with “train”
    id: "2OMWT7"

  - red: Needs ironing
    blue: Deep things
    green: In a church
    yellow: Face-paint favourites
    go: Jobs starting with P
    id: EOIBIP

  - red: Kinds of milk
    blue: Arranged in rows
    green: Needed to go fishing
    yellow: Famous orphans
    go: The same spelt backwards
    id: DR5XPO

  - red: Needed for moving house
    blue: Has scales
    green: Places with a stage
    yellow: Makes you shiver
    go: Weapons from long ago
    id: UHHITF

  - red: Food you can mash
    blue: Made to be hit
    green: Kinds of car
    yellow: When people clap
    go: To do with love
    id: JIZNKQ

  - red: Outgrown by children
    blue: Dry as a bone
    green: In a factory
    yellow: Names for a black cat
    go: Words that end in “man”
    id: "6IMQHT"

  - red: Comes in a carton
    blue: You can miss it
    green: Odd-looking animals
    yellow: People who work in a school
    go: Tennis words
    id: DB2BHG

  - red: Kinds of glasses
    blue: Runs without legs
    green: On a golf course
    yellow: Ways to raise money for charity
    go: Rhymes with “cake”
    id: PZXUNZ

  - red: Used to prop a door open
    blue: Shaped like an egg
    green: Animals that migrate
    yellow: What teenagers love
    go: Goes before “board”
    id: FWUVMZ

  - red: Labelled with your name
    blue: Made of straw
    green: Causes pollution
    yellow: What aliens look like
    go: Words starting with Y
    id: RK2FTG

  - red: Ways to pay
    blue: Gets polished
    green: Rooms in a school
    yellow: Famous birds
    go: To do with time
    id: YNNCL6

  - red: Grows under the soil
    blue: Has an expiry date
    green: Places where dogs can’t go
    yellow: A superhero’s outfit
    go: Made of cloth, but not worn
    id: "4VHPXP"

  - red: Sections of a newspaper
    blue: Made of wire
    green: Places to get muddy
    yellow: Signs of good manners
    go: Words that start with “car”
    id: B4UT5G

  - red: Shapes for biscuit cutters
    blue: Has a seat belt
    green: Gymnastics moves
    yellow: Famous redheads
    go: Rhymes with “bell”
    id: Z2YGAV

  - red: Games with pencil and paper
    blue: Comes in flakes
    green: Fences and other barriers
    yellow: Where people sing
    go: Done to a ball
    id: FFLVZI

  - red: Aisles in a supermarket
    blue: You fold it
    green: Chinese zodiac animals
    yellow: Other words for “cold”
    go: Words from an English lesson
    id: UKFZXC

  - red: Needs sharpening
    blue: Comes in a set
    green: Garden ornaments
    yellow: Ways to get attention
    go: Foods starting with B
    id: MHZPUY

  - red: Uses for an odd sock
    blue: Things that tick
    green: Kinds of truck
    yellow: On a treasure map
    go: Plurals without an S
    id: BWHRJY

  - red: Needed on laundry day
    blue: Shaped like a heart
    green: At the optician’s
    yellow: People who ride horses
    go: To do with chess
    id: TFSQ7V

  - red: In a school bag
    blue: Makes you sweat
    green: Grows on trees
    yellow: Best-paid jobs
    go: Words that end in “house”
    id: OQKCEC

  - red: Worn in bed
    blue: Has a filter
    green: At the rubbish tip
    yellow: Subjects for a quiz
    go: Jobs in the garden
    id: OJORDB

  - red: Uses for a lemon
    blue: Comes in sizes
    green: Places with lots of stairs
    yellow: What cats do all day
    go: Spelt from the letters of “planet”
    id: BR2EH4

  - red: Kinds of sausage
    blue: Gives you an electric shock
    green: Found in a beehive
    yellow: People who wear gloves
    go: Countries of four or five letters
    id: QCEPR5

  - red: In a pet shop
    blue: Comes in sheets
    green: Sounds of the countryside
    yellow: Reasons to call for help
    go: Keeps you safe
    id: TF2OBP

  - red: Rolled-up food
    blue: Happens in a flash
    green: Places for a first date
    yellow: Famous for a moustache
    go: Words that start with “snow”
    id: "7DTQ4L"
