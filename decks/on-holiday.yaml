# An expansion for the topic game's starter deck. The topics are model-written.
format: 1
game: topics
extends: kitchen-table
id: on-holiday
title: On Holiday
theme: on-holiday-files/look.yaml
version: "1.0"
authors: [the deckkit project (model-written)]
licence: MIT
cards:
  - red: First into the suitcase
    blue: Seen from a plane window
    green: Sold at a railway station
    yellow: Piled on a hotel breakfast plate
    go: Holiday destinations
    id: LAHOEA

  - red: Snacks for the car
    blue: Written on a postcard
    green: Made out of sand
    yellow: Why the flight is late
    go: Words you know in another language
    id: XIQA7F

  - red: Rubbed on your skin
    blue: Hired by the hour
    green: Spotted while snorkelling
    yellow: What wakes you in a tent
    go: Things to do in water
    id: C7Y5DM

  - red: Checked before leaving home
    blue: Stamped or punched
    green: Crawling in a rock pool
    yellow: Ways to get sunburnt
    go: Capital cities
    id: PUOTUZ

  - red: Sold from a beach kiosk
    blue: Shown to a border guard
    green: At a water park
    yellow: What a tour guide always says
    go: Things worth a photograph
    id: MDZU4J

  - red: Left behind in the hotel
    blue: Carried by a hiker
    green: Famous mountains
    yellow: Games for the back of the car
    go: It fits in a backpack
    id: LIK26I

  - red: Cooked on a camping stove
    blue: Needs a helmet
    green: Moored in a harbour
    yellow: Worst people to sit beside
    go: Seas, lakes and rivers
    id: JNNW4D

  - red: Free in a hotel bathroom
    blue: Makes you travel-sick
    green: Seen in a palace
    yellow: Reasons to turn back
    go: Anything with an engine
    id: EV5AXL

  - red: Worn on a hot day
    blue: Rides on a cable
    green: Famous bridges and towers
    yellow: Ways to save a sunbed
    go: Places in Europe
    id: OQFE24

  - red: In the glovebox
    blue: Sets off the airport scanner
    green: Lives on a coral reef
    yellow: What you miss about home
    go: Seen on a country walk
    id: W4JSIC

  - red: Ordered by pointing
    blue: Pumped up by the pool
    green: At a ski resort
    yellow: How not to pack
    go: Drinks to have in the sun
    id: "5PIUDB"

  - red: Keeps the mosquitoes away
    blue: Has a timetable
    green: Famous deserts and jungles
    yellow: Heard over a loudspeaker
    go: Places in Asia
    id: "2A2VOI"

  - red: Street food
    blue: Tied to the car roof
    green: In an aquarium
    yellow: What a suitcase gets up to alone
    go: Anything blue
    id: AKQAQV

  - red: Served on an aeroplane
    blue: Pulled by an animal
    green: Bites or nips at the seaside
    yellow: Poses for a holiday snap
    go: Jobs that involve travel
    id: L2VINY

  - red: Brought home for the neighbours
    blue: Folded the wrong way
    green: Carved out of stone
    yellow: Signs of a terrible hotel
    go: Places in the Americas
    id: CSM3WL

  - red: Sand gets into it
    blue: Goes through a tunnel
    green: At a music festival
    yellow: Ways to make a friend abroad
    go: Outdoor activities
    id: Z3ETTZ

  - red: Bought at a petrol station
    blue: Has a deck
    green: Seen in a mountain meadow
    yellow: When the map is upside down
    go: Animals from hot countries
    id: VX53XU

  - red: Eaten at a theme park
    blue: Needs a life jacket
    green: Countries with a famous dish
    yellow: What the pets do while you’re away
    go: Things with a queue
    id: "5QVX6N"

  - red: In a camper van
    blue: Hung out to dry
    green: Seen at sunset
    yellow: Lies in a travel brochure
    go: Places in Africa
    id: K3W43G

  - red: Tropical fruit
    blue: Runs on rails
    green: Among ancient ruins
    yellow: Ways to fall off a surfboard
    go: Things you can sit on
    id: DH22ZT

  - red: Read on a sunlounger
    blue: Has a window seat
    green: Near a volcano
    yellow: Ways to pass a five-hour delay
    go: Things sold in a gift shop
    id: "2X2S2H"

  - red: Toasted over a fire
    blue: Dropped overboard
    green: Famous waterfalls and canyons
    yellow: Phrases for a phrase book
    go: Things that fly
    id: Q3XIYA

  - red: Kept in a cool box
    blue: Parts of an aeroplane
    green: Circling in the sea breeze
    yellow: Reasons to upgrade your room
    go: Islands
    id: TVJO2Q

  - red: Worn on the ski slopes
    blue: Beside a motorway
    green: In a fishing village
    yellow: Ways to beat jet lag
    go: Things that need charging
    id: F4EF46

  - red: Seafood
    blue: Goes faster downhill
    green: At a street carnival
    yellow: Holidays for a vampire
    go: Words starting with H
    id: LHWSBG

  - red: In a wash bag
    blue: Helps you see far away
    green: Seen in the night sky
    yellow: Indoor fun when the rain won’t stop
    go: Things that get wet
    id: VAQMJN

  - red: Unpacked last
    blue: Kinds of money
    green: Cities built beside water
    yellow: First thing you do back home
    go: Reasons to travel
    id: AALWJQ
