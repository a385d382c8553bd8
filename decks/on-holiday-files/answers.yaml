# Likely answers to On Holiday's topics, the most obvious first. They are model-written.
format: 1
authors: [the deckkit project (model-written)]
answers:
  First into the suitcase: underwear = pants = knickers, socks, shoes, swimsuit = swimming costume = bathing suit, T-shirts, shorts, towel, toothbrush, pyjamas = pajamas, sun cream = sunscreen, jeans, book, passport, charger
  Seen from a plane window: clouds, wing, sea = ocean, sky, mountains, fields, cities, sun, other planes, runway, houses, rivers, lights, islands, engine
  Sold at a railway station: tickets, coffee, newspapers, sandwiches, magazines, sweets = candy, water, books, flowers, crisps = potato chips, tea, chocolate, pastries, burgers
  Piled on a hotel breakfast plate: bacon, eggs, sausages, toast, croissant, beans = baked beans, hash browns, pancakes, fruit, mushrooms, tomatoes, cheese, ham, waffles, muffin
  Kinds of holiday: beach, camping, skiing, cruise, city break, safari, road trip, walking = hiking, backpacking, honeymoon, all-inclusive, staycation, caravan, package, cycling, sailing, spa, theme park, adventure, coach tour = bus tour, diving, golf, fishing, glamping, sightseeing, yoga retreat, farm stay

  Snacks for the car: crisps = potato chips, sweets = candy, chocolate, apples, sandwiches, biscuits = cookies, nuts, grapes, mints, bananas, cereal bars = granola bars, crackers, raisins, popcorn
  Written on a postcard: wish you were here, address, having a great time = having a lovely time, weather is lovely = weather, love from = love, dear, see you soon, miss you, greetings from, name, date, food is great, kisses, hello
  Made out of sand: sandcastle = castle, beach, glass, dune, desert, sandpaper, sculpture, hourglass = egg timer, sandpit = sandbox, concrete, sandbag, sandstone, bunker, mermaid
  Why the flight is late: bad weather = weather, fog, snow, technical fault = engine trouble, strike, storm, late passenger, no pilot = late crew, air traffic control, birds, security alert, luggage = baggage, ice, volcanic ash, refuelling = refueling
  Words you know in French: bonjour, merci, oui, non, au revoir, croissant, baguette, s’il vous plait, cafe, fromage, monsieur, madame, bon appetit, amour, voila, bon voyage, chat, chien, deja vu, rouge, petit, bonsoir, ami, eau, deux, rendezvous, chateau

  Rubbed on your skin: sun cream = sunscreen = sunblock, moisturiser = moisturizer = lotion, aftersun, insect repellent = bug spray, soap, aloe vera = aloe, oil, fake tan, towel, deodorant, lip balm, sand, bite cream, mud
  Hired by the hour: bike = bicycle, pedalo = pedal boat, boat, kayak, canoe, deckchair, sunlounger = sunbed, jet ski, surfboard, scooter, car, tennis court, guide, paddleboard, skates, horse
  Spotted while snorkelling: fish, coral, turtle, starfish, shark, jellyfish, seaweed, crab, octopus, ray = stingray, sea urchin, shells, dolphin, shipwreck = wreck, seahorse
  What wakes you in a tent: rain, birds, sun = sunlight, wind, snoring, cold, needing the toilet, other campers, insects = mosquitoes, cows, bear, zip = zipper, thunder, flat airbed, owl
  Things to do in water: swim, dive, float, splash, surf, snorkel, paddle, sail, scuba dive, kayak, water-ski, fish, water polo, canoe, row, wash = bathe, tread water, handstand, windsurf, paddleboard, jet ski, wade, hold your breath, aqua aerobics, blow bubbles, race, rafting

  Checked before leaving home: doors locked = door = locks, windows, passport, oven = cooker = stove, keys, lights, tickets, wallet, money, phone, taps = faucets, iron, alarm, heating, pets, weather
  Written on a plane ticket: name, seat = seat number, flight number, gate, date, time = departure time, destination, airline, class, barcode, boarding time, terminal, price, baggage allowance
  Crawling in a rock pool: crab, starfish, shrimp = prawn, hermit crab, snail = sea snail, limpet, anemone, fish, sea urchin, worm, lobster, octopus, sea slug, barnacle
  First places to get sunburnt: nose, shoulders, back, neck, ears, face, arms, forehead, feet, scalp = bald patch, legs, chest, cheeks, knees
  Capital cities: London, Paris, Rome, Madrid, Berlin, Washington = Washington DC, Tokyo, Dublin, Canberra, Ottawa, Beijing, Moscow, Athens, Lisbon, Amsterdam, Cairo, Edinburgh, Oslo, Vienna, Brussels, Stockholm, Copenhagen, Delhi = New Delhi, Wellington, Cardiff, Bangkok, Prague, Warsaw, Nairobi, Seoul

  Sold from a beach kiosk: ice cream, cold drinks = drinks, bucket and spade, sun cream = sunscreen, chips = fries = french fries, sunglasses, hats, ice lollies = ice pops, beach balls, water, postcards, hot dogs, inflatables, towels, flip-flops
  In a passport: photo, name, date of birth = birthday, stamps, nationality, visa, signature, number = passport number, expiry date = expiration date, place of birth, chip, blank pages, coat of arms
  At a water park: slides = water slides = flumes, wave pool = wave machine, lazy river, lifeguards, rubber rings = tubes, pools, queues = lines, children = kids, fountains, towels, lockers, tipping bucket, rapids, hot tub
  What a tour guide always says: follow me, on your left, any questions, on your right, stay together = keep together, welcome, this way, mind your step = watch your step, don’t touch, can everyone hear me, this was built in, back on the bus, no photos, gift shop
  Features of a landscape: mountain, hill, river, valley, lake, forest = woods, cliff, field, beach, waterfall, stream, desert, canyon, cave, volcano, island, meadow, glacier, plain, dune, swamp = marsh, bay, moor, plateau, ridge, gorge, estuary, hedge

  People who work in a hotel: receptionist, cleaner = housekeeper, chef = cook, manager, porter = bellboy = bellhop, waiter = waitress, concierge, bartender = barman, doorman, valet, security guard, lifeguard, entertainer, gardener
  Carried by a hiker: backpack = rucksack, water = water bottle, map, compass, walking poles = stick, snacks, food, raincoat = waterproofs, tent, first-aid kit, phone, torch = flashlight, whistle, binoculars, flask
  Famous mountains: Everest = Mount Everest, Kilimanjaro, K2, Fuji = Mount Fuji, Mont Blanc, Ben Nevis, Matterhorn, Snowdon, Vesuvius, Olympus = Mount Olympus, Table Mountain, Etna, Denali
  Games for the back of the car: I spy, twenty questions, number plate game = license plate game, yellow car, counting cars, alphabet game, rock paper scissors, would you rather, cards, bingo, video games, noughts and crosses = tic-tac-toe, hangman, quiet game
  Railway words: train, track = rails, station, platform, ticket, carriage = coach, driver, conductor = guard, engine = locomotive, signal, tunnel, timetable, whistle, level crossing, passenger, steam, sleeper, delay, buffet car = dining car, first class, points, express, bridge, return, freight, junction, buffers

  Cooked on a camping stove: beans = baked beans, sausages, bacon, eggs, soup, pasta, noodles, tea, coffee, rice, porridge = oatmeal, burgers, stew, pancakes
  Needs a helmet: cycling = bike, motorbike = motorcycle, skiing, climbing, skateboarding, horse riding, snowboarding, caving, go-karting, rafting, scooter, zip wire = zip line, roller skating, cricket, American football
  On a car ferry: cars, lorries = trucks, passengers, lifeboats, cafe = restaurant, captain, shop = duty free, cabins, deck, life jackets, seasickness, ramp, caravans = campers, seagulls = gulls
  Worst people to sit beside: crying baby = baby, snorer, chatterbox = talker, armrest hog, loud eater, toddler, someone on the phone, cougher, fidgeter, seat kicker, blanket hog
  Seen at the seaside: sand, sea, waves, seagulls = gulls, shells, sandcastles, ice cream, boats, crabs, deckchairs, seaweed, pier, lighthouse, lifeguard, surfers, towels, rock pools = tide pools, cliffs, umbrellas = parasols, swimmers, beach huts, pebbles, fish and chips, kites, donkeys, arcade, sunbathers, promenade = boardwalk

  Free in a hotel bathroom: soap, shampoo, conditioner, shower gel = body wash, shower cap, body lotion = lotion, towels, toilet paper, toothbrush, cotton buds = cotton swabs, tissues, sewing kit, slippers, toothpaste
  Makes you travel-sick: boat, ferry, reading, winding roads = bends, car, turbulence, bus = coach, rough sea = waves, back seat, looking at your phone = phone, smells, fumes, plane, facing backwards, heat, eating too much
  Famous things from Japan: sushi, Mount Fuji = Fuji, cherry blossom, sumo, samurai, anime, kimono, bullet train, ninja, origami, karate, ramen, noodles, manga, karaoke, Tokyo
  Reasons to turn back: forgot passport = passport, bad weather, storm, wrong way = lost, left the oven on, road closed, forgot phone, dead end, door unlocked, forgot a child, feeling ill = sick, forgot wallet, getting dark, traffic, low on fuel
  Things a driver does: steer, brake, indicate = signal, park, reverse, accelerate, change gear = shift gears, honk = beep, overtake = pass, check mirrors, turn, stop, fill up = refuel, start the engine, speed, buckle up, give way = yield, sing, stall, U-turn, change lanes, get lost, skid, pay a toll, swerve

  Worn on a hot day: shorts, sunglasses, hat = sun hat, T-shirt, sandals, flip-flops, sun cream = sunscreen, dress = sundress, swimsuit = swimming costume = bathing suit, bikini, vest = tank top, skirt, cap, sarong
  Has a timetable: train, bus, school, plane = flights, ferry, tram, coach, tides, underground = subway, cinema = movies, TV = television, gym, exams, teacher
  Famous bridges and towers: Eiffel Tower, Golden Gate Bridge = Golden Gate, Tower Bridge, Leaning Tower of Pisa = Tower of Pisa = Pisa, London Bridge, Sydney Harbour Bridge = Sydney Harbor Bridge, Big Ben, Brooklyn Bridge, Tower of London, CN Tower, Burj Khalifa, Empire State Building, Blackpool Tower, Rialto
  Left on a sunbed to save it: towel, book, bag, hat, sunglasses, flip-flops, sun cream = sunscreen, T-shirt, clothes, magazine, drink, pool float = inflatable, sign
  Countries in Europe: France, Spain, Germany, Italy, Portugal, Greece, England, Ireland, Netherlands = Holland, Belgium, Switzerland, Sweden, Norway, Poland, Austria, Denmark, Scotland, Finland, Wales, Iceland, Croatia, Hungary, Czechia = Czech Republic, Ukraine, Romania, Bulgaria, Malta, Luxembourg, Serbia, Albania

  In the glovebox: manual = handbook, map, sunglasses, tissues, gloves, sweets = candy, mints, torch = flashlight, insurance papers = documents, pen, charger, ice scraper, coins = change, wipes, CDs, first-aid kit
  Sets off the airport scanner: belt, keys, coins, watch, phone, jewellery = jewelry, shoes, boots, metal hip, scissors, liquids, water, piercing, laptop, pacemaker
  Famous things from India: Taj Mahal, curry, elephants, tigers, Bollywood, tea = chai, sari, cricket, Gandhi, yoga, Ganges, spices, naan, Diwali
  Best things about a holiday: no work, sun = sunshine, lie-ins = sleeping in, food = eating out, beach, relaxing = rest, swimming = pool, no school, family time = family, new places = exploring, ice cream, no chores, reading, late nights
  Seen on a country walk: trees, cows, sheep, fields, birds, flowers, horses, gate, stream, hedge, stile, mud, tractor, rabbits, farm, hills, dogs, fence, butterflies, bridge, walkers = hikers, deer, signpost, barn, nettles, pub, church, blackberries

  Spanish words everyone knows: hola, gracias, adios, si, por favor, agua, amigo, buenos dias, no, siesta, playa, fiesta, baño, uno, buenas noches
  Pumped up by the pool: pool float = float = air mattress, beach ball = ball, rubber ring = ring, armbands = water wings = floaties, flamingo, unicorn, crocodile, dinghy, boat, paddling pool, shark, doughnut = donut, dolphin, chair
  At a ski resort: snow, skis, ski lift = chairlift, chalet, slopes = pistes, snowboards, mountains, hot chocolate, instructor, cable car = gondola, skiers, log fire, fondue, hot tub
  Said by a flight attendant: fasten your seat belt = seat belts, chicken or beef = chicken or fish, welcome aboard, tea or coffee, exits are here = exits, tray tables up, seats upright, enjoy your flight, anything to drink, boarding pass please, life jacket, phones off = flight mode, goodbye = bye, remain seated
  Spelt from the letters of “suitcase”: suit, case, cat, sit, sea, tea, eat, set, ice, use, cut, cute, seat, east, act, tie, site, cast, ace, sauce, cause, suite, sat, ate, issue, tissue, cue, asset

  Keeps the mosquitoes away: repellent = bug spray = spray, net = mosquito net, citronella = candle, smoke, long sleeves, fan, coil, zapper, screen, swatter, garlic, closed windows, lavender, wind
  Sounds of the seaside: waves, seagulls = gulls, children playing, wind, ice cream van = ice cream truck, splashing, laughter, boat engines, dogs barking, foghorn, pebbles, lifeguard’s whistle = whistle, arcade, music
  In a hotel lobby: reception = front desk, receptionist, sofas = couches, lift = elevator, luggage = suitcases, bell, plants, guests, porter = bellboy, chandelier, leaflets = brochures, flowers, revolving door, piano
  Heard over a loudspeaker: delay = train delayed, last call = final call, lost child, now boarding = boarding, mind the gap, platform change, this is your captain, unattended luggage, next stop, music, closing time, cancelled = canceled, gate change, evacuate
  Countries in Asia: China, Japan, India, Thailand, Vietnam, South Korea = Korea, Pakistan, Indonesia, Malaysia, Singapore, Philippines, Nepal, Cambodia, North Korea, Sri Lanka, Bangladesh, Mongolia, Laos, Afghanistan, Iran, Iraq, Saudi Arabia, Myanmar = Burma, Kazakhstan, Bhutan, Jordan, Qatar, Uzbekistan

  Street food: hot dog, tacos, burger, kebab, noodles, crepes = pancakes, chips = fries = french fries, falafel, churros, pizza, pretzel, burrito, samosa, dumplings, ice cream
  Tied to the car roof: bikes = bicycles, suitcases = luggage, surfboard, kayak, canoe, roof box, skis, Christmas tree, mattress, ladder, tent, boat, sofa = couch, roof rack, paddleboard
  Famous things from France: Eiffel Tower, baguette, croissant, wine, cheese, Paris, snails = escargots, beret, Louvre, frogs’ legs, perfume, Tour de France, crepes, Napoleon
  Parts of a suitcase: handle, wheels, zip = zipper, lock = padlock, pocket, label = tag, strap, lid, lining, hinge, clasp = catch, divider, shell
  Seen in London: Big Ben, London Eye, Buckingham Palace, Tower Bridge, Thames, red bus = double-decker = bus, Tower of London, black cab = taxi, Underground = Tube, Houses of Parliament = Parliament, Trafalgar Square, St Paul’s, Westminster Abbey, phone box, pigeons, King, guards, Hyde Park, Shard, Piccadilly Circus, British Museum, Nelson’s Column, Downing Street, Oxford Street, Beefeaters, tourists, Covent Garden, Wembley

  Served on an aeroplane: peanuts = nuts, coffee, tea, water, chicken, pasta, pretzels, juice, bread roll = roll, sandwich, biscuits = cookies, beef, cola, salad
  Pulled by an animal: cart, sleigh, carriage, plough = plow, sled = sledge, wagon, chariot, caravan, barge = canal boat, stagecoach, lead = leash, logs, tram
  Bites or nips at the seaside: crab, shark, seagull = gull, sandfly, mosquito, lobster, wasp, dog, fish, wind, horsefly, eel, ants
  Poses for a holiday snap: smile, peace sign, thumbs up, jumping, selfie, holding up the tower, arms round each other = hug, pout = duck face, hand on hip, pointing, waving, kiss, bunny ears, raising a glass = cheers, arms out
  Jobs that involve travel: pilot, flight attendant = cabin crew, lorry driver = truck driver, sailor, tour guide, salesperson = salesman, train driver, taxi driver, bus driver, journalist = reporter, soldier, astronaut, musician, diplomat = ambassador, athlete, photographer, travel writer, explorer, ship’s captain, courier = delivery driver, actor, spy, model, politician, archaeologist, circus performer, aid worker

  Brought home for the neighbours: chocolates, fridge magnet = magnet, biscuits = cookies, sweets = candy, key ring = keychain, fudge, tea towel, postcard, mug, cheese, olive oil, rock = stick of rock, T-shirt
  At a campsite: tents, campfire, caravans = trailers, toilets, showers, camper vans = motorhomes, grass, barbecue = BBQ, campers, shop = store, tap = faucet, playground, picnic tables, trees, guy ropes
  Carved out of stone: statue = sculpture, gravestone = tombstone, Mount Rushmore, gargoyle, Sphinx, column = pillar, fountain, steps, Easter Island heads, pyramid, Stonehenge, temple, bench, arch
  Signs of a terrible hotel: dirty sheets, bedbugs, cockroaches, bad smell = smell, rude staff, mould = mold, noise, rats, mice, no hot water = cold shower, bad food, stains, bad reviews, broken toilet, lumpy bed, no wifi
  Countries in the Americas: USA = United States = America, Canada, Mexico, Brazil, Argentina, Peru, Chile, Colombia, Cuba, Jamaica, Venezuela, Bolivia, Ecuador, Costa Rica, Panama, Uruguay, Paraguay, Guatemala, Honduras, Haiti, Bahamas, Barbados, Nicaragua, Belize, El Salvador, Dominican Republic, Guyana, Trinidad and Tobago

  Sand gets into it: shoes, sandwiches, hair, swimsuit = swimming costume = bathing suit, eyes, toes, towel, bag, car, bed, phone, ears, mouth, book
  Goes through a tunnel: train, car, lorry = truck, mole, underground = subway = tube, bus, miner, rabbit, water, canal boat = boat, wind, roller coaster, footballers = players, worm
  At a music festival: bands, tents, mud, stage, crowds, wellies = rain boots, portable toilets = toilets, dancing, food stalls = food trucks, wristbands, speakers, glitter, flags, rain
  On a mini golf course: windmill, holes, balls, putters = clubs, flags, tunnel, bridge, ramp, castle, water, scorecard, loop, pirate ship, dinosaur, fake grass
  Outdoor activities: hiking = walking, camping, cycling = biking, fishing, swimming, climbing, running, kayaking, canoeing, skiing, horse riding, sailing, surfing, golf, picnic, gardening, birdwatching, football = soccer, tennis, barbecue, kite flying, archery, orienteering, rafting, sunbathing, stargazing, paragliding, abseiling = rappelling, caving

  Bought at a petrol station: petrol = gas = fuel, sweets = candy, coffee, crisps = potato chips, chocolate, drinks, sandwich, diesel, flowers, oil, newspaper, screenwash = washer fluid, milk, gum, air freshener
  In your hand luggage: passport, book, phone, headphones = earphones, snacks, charger, laptop, wallet = money, water, neck pillow = pillow, medicine, tablet, jumper = sweater, tickets, toothbrush
  Seen in a mountain meadow: flowers = wildflowers, cows, goats, sheep, grass, butterflies, stream, bees, edelweiss, hikers, hut, chalet, deer, eagle, marmot, rocks
  Where the pets go while you’re away: kennels, neighbour = neighbor, cattery, grandparents, friend, pet sitter, stay at home = home, with you, vet, pet hotel, farm, family = relatives
  Cities in the USA: New York, Los Angeles = LA, Chicago, San Francisco, Las Vegas = Vegas, Miami, Washington = Washington DC, Boston, Seattle, Dallas, Houston, Orlando, New Orleans, Philadelphia, Detroit, Atlanta, Denver, San Diego, Nashville, Phoenix, Austin, Memphis, Portland, Honolulu, Baltimore, Salt Lake City, St Louis, Pittsburgh

  Eaten at a theme park: candyfloss = cotton candy, hot dog, burger, ice cream, chips = fries = french fries, popcorn, doughnuts = donuts, pizza, churros, toffee apple = candy apple, nuggets = chicken nuggets, pretzel, slushie = slush, corn dog
  Needs a life jacket: sailing, kayaking, canoeing, rafting, jet ski, water-skiing, paddleboarding, speedboat, fishing, windsurfing, shipwreck, banana boat, rowing
  Countries with a famous dish: Italy, India, Japan, Mexico, China, France, Spain, Thailand, Greece, England, USA = America = United States, Germany, Scotland, Hungary, Vietnam
  Holiday disasters: lost luggage, missed flight, lost passport, sunburn, food poisoning, rain, bad weather, delay, cancelled flight = canceled flight, stolen wallet, broken leg, awful hotel, car breaks down, getting lost, hurricane
  Words that start with “air”: airport, airplane, airline, aircraft, airbag, air conditioning, air force, airmail, airship, airtight, airborne, airfield, airbed, air freshener, airway, airy, airfare, airstrip, airlock, airbrush, airspace, airsick, air fryer, airlift, air guitar, airbase

  In a camper van: bed, stove = cooker, fridge, sink, table, toilet, kettle, curtains, steering wheel, sleeping bags, cupboards, map, shower, chairs
  Hung out to dry: towels, swimsuit = swimming costume = bathing suit, socks, sheets, underwear = pants, T-shirts = shirts, wetsuit, tent, bikini, shorts, fish, herbs, fishing nets, raincoat
  Inside a lighthouse: light = lamp, stairs = spiral staircase, keeper = lighthouse keeper, lens, windows, bed, telescope, foghorn, radio, logbook, kitchen, ladder, maps = charts, oil
  Promised in a travel brochure: sunshine = sun, sea view, sandy beaches = beach, pool = swimming pool, luxury, great food, blue sea = clear water, peace and quiet, friendly staff, relaxation, paradise, low prices, nightlife, adventure, free wifi
  Countries in Africa: Egypt, South Africa, Kenya, Nigeria, Morocco, Ghana, Ethiopia, Tanzania, Uganda, Zimbabwe, Algeria, Tunisia, Madagascar, Sudan, Libya, Zambia, Botswana, Namibia, Somalia, Congo, Chad, Rwanda, Senegal, Mali, Cameroon, Angola, Mozambique, Malawi, Niger, Gambia

  Tropical fruit: pineapple, mango, coconut, banana, papaya = pawpaw, passion fruit, guava, lychee, dragon fruit, star fruit, watermelon, durian, jackfruit
  Runs on rails: train, tram = streetcar, roller coaster, underground = subway = tube, monorail, funicular, mine cart, curtains, ghost train, sliding door, toy train, stairlift, drawer, crane
  Among ancient ruins: columns = pillars, stones = rubble, tourists, statues, temple, walls, pottery, mosaics, archaeologists, bones, arches, lizards, weeds, coins, cats
  Reasons to call reception: towels, room service, wake-up call, noise, wifi = wifi password, broken air conditioning = air con, pillows, taxi, no hot water, lost key = locked out, late checkout, broken TV, toilet paper, spider
  Words that start with “sea”: seaside, seagull, seaweed, seashell, seahorse, seafood, seal, season, seat, seasick, seashore, search, sea lion, seabed, seam, seafront, seaplane, seawater, sea urchin, seabird, seasoning, seat belt, sea level, seafarer, seaworthy, seamstress

  Read on a sunlounger: novel = book, magazine, newspaper, thriller, romance, e-reader = e-book, murder mystery = crime novel, guidebook, phone, comic, biography = autobiography, menu, puzzle book, emails
  Seen from a hotel balcony: sea = ocean, pool = swimming pool, beach, palm trees, sunset, mountains, car park = parking lot, other hotels, sunbathers, boats, building site = construction site, street = road, rooftops, bins = trash cans
  Near a volcano: lava, ash, smoke, rocks, crater, heat, magma, steam, sulphur = sulfur, hot springs, Pompeii, village, scientists, geyser, tourists
  Evenings out on holiday: dinner = restaurant, dancing, disco, walk on the beach = walk, karaoke, show, watch the sunset = sunset, night market = market, bingo, live music, quiz, barbecue = BBQ, mini golf = crazy golf, ice cream
  Rhymes with “sun”: fun, run, bun, one, done, won, none, ton, nun, spun, stun, pun, begun, shun, someone, everyone, undone, outrun, anyone, overrun, outdone, rerun, homespun

  Toasted over a fire: marshmallows, sausages, hot dogs, bread = toast, s’mores, chestnuts, crumpets, corn, potatoes, fish, toes = feet, cheese, bananas, hands, damper
  Dropped overboard: anchor, phone, hat, sunglasses, camera, fishing net = net, oar = paddle, keys, lifebelt = life ring, message in a bottle = bottle, bait, rubbish = trash, lobster pot, ring
  Famous things from Mexico: tacos, sombrero, mariachi, burritos, cactus, pinata, guacamole, Day of the Dead, Aztecs, nachos, chihuahua, pyramids, chillies = chilies
  Phrases for a phrase book: where is the toilet = where is the bathroom, thank you, hello, how much = how much is it, please, do you speak English, goodbye, help, I don’t understand, the bill please = check please, excuse me, my name is, I’m lost, two tickets please, sorry
  Things that fly: bird, plane = aeroplane = airplane, helicopter, kite, bee, butterfly, bat, rocket, hot-air balloon = balloon, drone, fly, mosquito, time, glider, dragon, moth, wasp, flag, Superman, frisbee, fairy, UFO = flying saucer, airship = blimp, witch, dragonfly, arrow, paper plane, angel

  Kept in a cool box: drinks, ice = ice packs, sandwiches, water, milk, cheese, fruit, meat, butter, salad, ice cream, yoghurt = yogurt, sausages
  Parts of an aeroplane: wings, engine, cockpit, tail, wheels = landing gear, seats, windows, propeller, nose, cabin, toilet, door, fuselage, aisle, overhead locker = overhead bin
  Ways to get up a mountain: walk = hike, climb, cable car = gondola, chairlift, helicopter, train, car = drive, bike = bicycle, donkey, horse, run, bus, snowmobile, piggyback
  Reasons to upgrade your room: sea view = view, bigger bed, more space = bigger room, balcony, honeymoon, noise, hot tub, bath, air conditioning = air con, birthday, anniversary, it’s free, dirty room, bad smell
  Islands: Hawaii, Ireland, Iceland, Jamaica, Madagascar, Cuba, Sicily, Greenland, Crete, Bali, Majorca = Mallorca, Isle of Wight, Tasmania, Malta, Cyprus, Ibiza, Fiji, Barbados, Tenerife, Sri Lanka, Great Britain = Britain, Corfu, Sardinia, Isle of Man, Jersey, Maldives, Easter Island, Borneo, Skye, Bermuda

  Worn on the ski slopes: goggles, gloves, helmet, ski boots = boots, jacket = ski jacket = coat, skis, hat = beanie, salopettes = ski pants, scarf, thermals, socks, sunglasses, sun cream = sunscreen, balaclava
  Beside a motorway: service station = services = rest stop, signs, hard shoulder, trees, fields, crash barrier = barrier, broken-down car, petrol station = gas station, cones, litter = rubbish = trash, billboards, speed camera, police car, emergency phone
  In a fishing village: boats, nets, fishermen, harbour = harbor, seagulls = gulls, fish, lobster pots, cottages, pub, lighthouse, fish and chips, market, pier = jetty, ropes
  Ways to beat jet lag: stay awake = stay up, sleep, coffee, drink water = water, nap, sunlight = daylight, sleep on the plane, exercise, walk, change your watch, shower, eye mask, eat at local times
  Rhymes with “trip”: ship, sip, lip, hip, tip, dip, zip, rip, skip, slip, flip, drip, grip, chip, clip, whip, pip, nip, strip, snip, kip, blip, quip, equip, unzip, yip

  Seafood: prawns = shrimp, crab, lobster, mussels, oysters, squid = calamari, salmon, scallops, cod, tuna, clams, octopus, sardines, cockles
  Goes faster downhill: bike = bicycle, skier = skis, sledge = sled = toboggan, car, skateboard, ball, snowboard, roller coaster, runner, water = river, snowball, scooter, roller skates, shopping trolley = shopping cart, boulder
  At a street carnival: floats, costumes, music, dancers = dancing, drums, masks, food stalls, crowds, feathers, parade, balloons, confetti, bands, stilt walkers, face paint
  Where to go on honeymoon: Maldives, Paris, Hawaii, Bali, Caribbean, Italy, Venice, Mauritius, Greece, Fiji, Seychelles, Thailand, Bora Bora, Mexico, cruise
  Cities starting with B or M: Berlin, Madrid, Barcelona, Manchester, Moscow, Boston, Melbourne, Birmingham, Miami, Milan, Beijing, Brussels, Bangkok, Munich, Montreal, Mumbai = Bombay, Budapest, Brisbane, Bristol, Belfast, Mexico City, Buenos Aires, Manila, Marseille, Bath, Baltimore, Memphis, Marrakesh = Marrakech, Baghdad

  In a wash bag: toothbrush, toothpaste, deodorant, shampoo, soap, razor, flannel = washcloth, shower gel, comb, moisturiser = moisturizer, floss, conditioner, hairbrush, nail clippers, shaving foam
  Takes up too much room in a case: shoes, towels, coat, boots, jumpers = sweaters, hairdryer, books, hat, jeans, presents, souvenirs, pillow, flippers, wash bag = toiletries, teddy = teddy bear, nappies = diapers
  Seen in the night sky: stars, moon, planes, shooting star = meteor, planets, satellites, clouds, Milky Way, fireworks, northern lights = aurora, bats, comet, Orion, Plough = Big Dipper, Venus
  Indoor fun when the rain won’t stop: board games, cards, films = movies, reading, jigsaw, puzzles, baking, video games, drawing, TV = television, hide-and-seek, charades, den = fort, crafts, dancing
  Worth a visit in a new city: museum, cathedral, art gallery = gallery, castle, park, market, restaurant, zoo, old town, palace, shops, theatre = theater, tower, harbour = harbor, cafe, aquarium, stadium, bridge, botanical garden, river, main square = square, monument, library, beach, temple, university

  Lost on holiday: sunglasses, passport, luggage = suitcase, phone, wallet = purse, hat, room key, keys, money, camera, flip-flop, charger, your way, towel, track of time
  Kinds of money: dollar, pound = sterling, euro, yen, peso, rupee, franc, yuan = renminbi, krona = krone, rouble = ruble, lira, rand, baht, coins, notes = bills
  Cities built beside water: Venice, London, Sydney, Amsterdam, New York, Paris, San Francisco, Rio = Rio de Janeiro, Chicago, Liverpool, Barcelona, Miami, Istanbul, Hong Kong, Cape Town
  First thing you do back home: unpack, cup of tea = put the kettle on, laundry = washing, sleep = go to bed, shower, toilet, open the post = check the mail, hug the pet, take shoes off, buy milk, water the plants, phone family, open the windows, order a takeaway = order takeout
  Reasons to travel: holiday = vacation, work = business, visit family, visit friends, sun, weather, adventure, food, culture, wedding, study, relax, sightseeing, honeymoon, sport, shopping, learn a language, moving house, concert, meet people, wildlife, pilgrimage, medical treatment, escape, volunteering, history, love
