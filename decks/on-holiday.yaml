# An expansion for the topic game's starter deck. The topics are model-written.
format: 1
game: topics
extends: kitchen-table
id: on-holiday
title: On Holiday
version: "2.0"
theme: on-holiday-files/look.yaml
authors: [the deckkit project (model-written)]
licence: MIT
answers: on-holiday-files/answers.yaml
cards:
  - red: First into the suitcase
    blue: Seen from a plane window
    green: Sold at a railway station
    yellow: Piled on a hotel breakfast plate
    go: Kinds of holiday
    id: LAHOEA

  - red: Snacks for the car
    blue: Written on a postcard
    green: Made out of sand
    yellow: Why the flight is late
    go: Words you know in French
    id: XIQA7F

  - red: Rubbed on your skin
    blue: Hired by the hour
    green: Spotted while snorkelling
    yellow: What wakes you in a tent
    go: Things to do in water
    id: C7Y5DM

  - red: Checked before leaving home
    blue: Written on a plane ticket
    green: Crawling in a rock pool
    yellow: First places to get sunburnt
    go: Capital cities
    id: PUOTUZ

  - red: Sold from a beach kiosk
    blue: In a passport
    green: At a water park
    yellow: What a tour guide always says
    go: Features of a landscape
    id: MDZU4J

  - red: People who work in a hotel
    blue: Carried by a hiker
    green: Famous mountains
    yellow: Games for the back of the car
    go: Railway words
    id: LIK26I

  - red: Cooked on a camping stove
    blue: Needs a helmet
    green: On a car ferry
    yellow: Worst people to sit beside
    go: Seen at the seaside
    id: JNNW4D

  - red: Free in a hotel bathroom
    blue: Makes you travel-sick
    green: Famous things from Japan
    yellow: Reasons to turn back
    go: Things a driver does
    id: EV5AXL

  - red: Worn on a hot day
    blue: Has a timetable
    green: Famous bridges and towers
    yellow: Left on a sunbed to save it
    go: Countries in Europe
    id: OQFE24

  - red: In the glovebox
    blue: Sets off the airport scanner
    green: Famous things from India
    yellow: Best things about a holiday
    go: Seen on a country walk
    id: W4JSIC

  - red: Spanish words everyone knows
    blue: Pumped up by the pool
    green: At a ski resort
    yellow: Said by a flight attendant
    go: Spelt from the letters of “suitcase”
    id: "5PIUDB"

  - red: Keeps the mosquitoes away
    blue: Sounds of the seaside
    green: In a hotel lobby
    yellow: Heard over a loudspeaker
    go: Countries in Asia
    id: "2A2VOI"

  - red: Street food
    blue: Tied to the car roof
    green: Famous things from France
    yellow: Parts of a suitcase
    go: Seen in London
    id: AKQAQV

  - red: Served on an aeroplane
    blue: Pulled by an animal
    green: Bites or nips at the seaside
    yellow: Poses for a holiday snap
    go: Jobs that involve travel
    id: L2VINY

  - red: Brought home for the neighbours
    blue: At a campsite
    green: Carved out of stone
    yellow: Signs of a terrible hotel
    go: Countries in the Americas
    id: CSM3WL

  - red: Sand gets into it
    blue: Goes through a tunnel
    green: At a music festival
    yellow: On a mini golf course
    go: Outdoor activities
    id: Z3ETTZ

  - red: Bought at a petrol station
    blue: In your hand luggage
    green: Seen in a mountain meadow
    yellow: Where the pets go while you’re away
    go: Cities in the USA
    id: VX53XU

  - red: Eaten at a theme park
    blue: Needs a life jacket
    green: Countries with a famous dish
    yellow: Holiday disasters
    go: Words that start with “air”
    id: "5QVX6N"

  - red: In a camper van
    blue: Hung out to dry
    green: Inside a lighthouse
    yellow: Promised in a travel brochure
    go: Countries in Africa
    id: K3W43G

  - red: Tropical fruit
    blue: Runs on rails
    green: Among ancient ruins
    yellow: Reasons to call reception
    go: Words that start with “sea”
    id: DH22ZT

  - red: Read on a sunlounger
    blue: Seen from a hotel balcony
    green: Near a volcano
    yellow: Evenings out on holiday
    go: Rhymes with “sun”
    id: "2X2S2H"

  - red: Toasted over a fire
    blue: Dropped overboard
    green: Famous things from Mexico
    yellow: Phrases for a phrase book
    go: Things that fly
    id: Q3XIYA

  - red: Kept in a cool box
    blue: Parts of an aeroplane
    green: Ways to get up a mountain
    yellow: Reasons to upgrade your room
    go: Islands
    id: TVJO2Q

  - red: Worn on the ski slopes
    blue: Beside a motorway
    green: In a fishing village
    yellow: Ways to beat jet lag
    go: Rhymes with “trip”
    id: F4EF46

  - red: Seafood
    blue: Goes faster downhill
    green: At a street carnival
    yellow: Where to go on honeymoon
    go: Cities starting with B or M
    id: LHWSBG

  - red: In a wash bag
    blue: Takes up too much room in a case
    green: Seen in the night sky
    yellow: Indoor fun when the rain won’t stop
    go: Worth a visit in a new city
    id: VAQMJN

  - red: Lost on holiday
    blue: Kinds of money
    green: Cities built beside water
    yellow: First thing you do back home
    go: Reasons to travel
    id: AALWJQ
