# Likely answers to Kitchen Table's topics, the most obvious first. They are model-written.
format: 1
authors: [the deckkit project (model-written)]
answers:
  Pizza toppings: cheese = mozzarella, pepperoni, mushrooms, ham, pineapple, peppers = bell peppers = capsicum, olives, onion, tomato, chicken, sausage, anchovies, bacon, sweetcorn = corn, salami, basil
  Real but invisible: air, wind, gravity, oxygen, love, germs = bacteria, sound = noise, electricity, wifi, smell, gas, time, thoughts, heat, radio waves
  Washed up on the beach: seaweed = kelp, shells = seashells, driftwood = wood, bottle = message in a bottle, jellyfish, rubbish = trash = litter = garbage, fish = dead fish, crab, plastic, starfish, whale, rope, pebbles = stones, net = fishing net
  Makes you jump: loud noise = bang, spider, trampoline, thunder, ghost, horror film = scary movie = horror movie, fireworks, balloon popping, mouse, skipping rope = jump rope, alarm, doorbell, boo, door slamming
  Kinds of shop: supermarket = grocery store, bakery = baker, butcher, clothes shop = clothing store, shoe shop = shoe store, bookshop = bookstore, toy shop = toy store, chemist = pharmacy = drugstore, sweet shop = candy store, pet shop = pet store, florist = flower shop, greengrocer, newsagent, hardware store = DIY shop, jeweller = jeweler, charity shop = thrift store = op shop, fishmonger, gift shop, corner shop = convenience store, department store, coffee shop = cafe, sports shop, furniture shop, phone shop, deli = delicatessen, antique shop, bike shop, off-licence = liquor store

  What a child turns a big box into: house = playhouse, car, rocket = spaceship, boat = ship, castle, den = fort, robot, train, plane = aeroplane = airplane, bed, shop = store, time machine, TV = television, tunnel
  Gives off steam: kettle, iron, shower, train = steam train = steam engine, bath, tea, sauna, saucepan = pan = pot, coffee, soup, geyser, boiling water, dishwasher, volcano
  Animal homes: nest, burrow, den, kennel = doghouse, hive = beehive, stable, cave, sty = pigsty, hutch, web, barn, warren, shell, coop = henhouse, cage
  Famous duos: Batman and Robin, Tom and Jerry, Romeo and Juliet, Laurel and Hardy, Adam and Eve, Bonnie and Clyde, Holmes and Watson = Sherlock and Watson, Jack and Jill, Hansel and Gretel, Mickey and Minnie, Bert and Ernie, Wallace and Gromit, Simon and Garfunkel, Ant and Dec
  Boys’ names starting with J: John = Jon, James, Jack, Joseph = Joe, Jacob, Joshua = Josh, Jake, Jason, Jim = Jimmy, Jonathan, Jeremy, Justin, Jordan, Jamie, Jeff = Jeffrey, Julian, Jerry, Joel, Jasper, Jesse, Jude, Jay, Jonah, Jackson, Juan, José, Jayden, Jared

  In a sewing kit: needle, thread = cotton, pins, scissors, buttons, thimble, tape measure = measuring tape, safety pins, pincushion, zip = zipper, patches, elastic, unpicker = seam ripper, chalk
  Has pedals: bike = bicycle, car, piano, tricycle = trike, unicycle, pedalo = pedal boat, go-kart, drums = drum kit, organ, sewing machine, bin = trash can, exercise bike, lorry = truck, harp
  At the library: books, librarian, shelves = bookshelves, computers, library card, desks = tables, chairs, silence = quiet, magazines, newspapers, students, photocopier = copier, fines, story time
  Heard at the dentist’s: drill = drilling, open wide, screaming = screams, rinse, say ah, this won’t hurt, music = radio, suction, crying, do you floss, next please, filling, spit, ouch = ow
  Drinks: water, tea, coffee, milk, orange juice, cola, lemonade, beer, wine, hot chocolate = cocoa, apple juice, milkshake, smoothie, squash = cordial, whisky = whiskey, gin, vodka, cider, champagne, rum, iced tea, ginger beer, tonic, brandy, cocktail, root beer, punch, sherry

  Sizzling on the barbecue: sausages = bangers = snags, burgers = hamburgers, chicken, steak, kebabs = skewers = kabobs, ribs, corn = sweetcorn = corn on the cob, hot dogs, prawns = shrimp, onions, fish, chops, peppers, halloumi, bacon
  Furniture that folds up: chair, table, deckchair, sofa bed = futon, camp bed = bed, ironing board, stool, high chair, sunlounger = lounger, desk, cot = crib, clothes horse = airer = drying rack, screen
  A gardener’s enemies: slugs, weeds, snails, rabbits, greenfly = aphids, frost, moles, caterpillars, birds, drought, cats, squirrels, deer, pigeons
  People who work all night: nurse, doctor, police = police officer = policeman, security guard = night watchman, firefighter = fireman, taxi driver = cab driver, baker, paramedic, lorry driver = truck driver = trucker, pilot, cleaner = janitor, DJ, bartender = barman, Santa = Father Christmas
  Liquids you shouldn’t drink: bleach, petrol = gasoline = gas, poison, paint, shampoo, oil = engine oil, seawater = salt water, acid, washing-up liquid = dish soap, glue, ink, perfume, blood, wee = urine = pee, diesel, antifreeze, nail varnish = nail polish, mouthwash, bathwater, disinfectant, mercury, weedkiller, lava, shower gel = body wash, white spirit = paint thinner, pond water, sewage

  Up in the attic: boxes, Christmas decorations = decorations, cobwebs, dust, spiders, suitcases = luggage, toys = old toys, photos = photographs, clothes = old clothes, mice, books, bats, insulation, water tank, furniture
  Ways to cool down: fan, swim = swimming, ice cream, cold drink = drink, cold shower = shower, air conditioning = air con = AC, shade, ice = ice cubes, open a window, take clothes off = undress, ice lolly = popsicle, paddling pool, wet towel, sprinkler
  Kinds of boat: yacht, canoe, rowing boat = rowboat, speedboat = motorboat, sailing boat = sailboat, ferry, kayak, dinghy, fishing boat = trawler, cruise ship = liner, lifeboat, tug = tugboat, barge, catamaran, gondola, narrowboat = canal boat
  Famous dogs: Scooby-Doo = Scooby, Snoopy, Lassie, Pluto, Toto, Goofy, Bluey, Gromit, Beethoven, Clifford, Lady, Tramp, Laika, Snowy
  Animals from stories: Winnie the Pooh = Pooh, Peter Rabbit, Big Bad Wolf = wolf, Three Little Pigs, Three Bears, Paddington, Bambi, Dumbo, Simba, Black Beauty, Aslan, Baloo, Puss in Boots, Ugly Duckling, Cheshire Cat, Tigger, Eeyore, Piglet, White Rabbit, Cat in the Hat, Nemo, Mr Toad = Toad, Charlotte, Shere Khan, Moby Dick, Hedwig, Fantastic Mr Fox, Rudolph

  Food fight ammunition: custard pie = pie = cream pie, eggs, tomatoes, mashed potato = mash, spaghetti, peas, cake, jelly = jello, flour, beans = baked beans, cream = whipped cream, bread rolls = buns, ketchup, custard
  Knitted from wool: jumper = sweater = pullover, scarf, hat = beanie, socks, gloves, mittens, blanket, cardigan, tea cosy = tea cozy, bootees = booties, shawl, toy, leg warmers
  In a playground: swings, slide, seesaw = teeter-totter, roundabout = merry-go-round, climbing frame = jungle gym, children = kids, monkey bars, sandpit = sandbox, bench, hopscotch, parents, zip wire = zip line = flying fox, ball
  People who carry a whistle: referee = ref, PE teacher = gym teacher = teacher, police = police officer = policeman, lifeguard, coach, train guard = conductor, dog trainer, shepherd, umpire, sailor, hiker, scout
  Found in a hospital: doctor, nurse, bed, patient, medicine = drugs, bandage, X-ray, needle = syringe, wheelchair, surgeon, stethoscope, ambulance, ward, operating theatre = operating room, drip = IV, blood, crutches, stretcher = gurney, thermometer, mask, gown, baby, scalpel, visitor, waiting room, scanner, gloves, bedpan

  Needed to set the table: knife, fork, spoon, plate, glass, napkin = serviette, tablecloth, place mat = mat, bowl, salt, pepper, cup, candle, coaster, jug = pitcher
  Makes you sneeze: pepper, dust, pollen, cold, cats, hay fever, feathers, flowers, perfume, sun = sunlight = bright light, flu, grass, dogs, allergies
  Caught on a fishing line: fish, boot = old boot, seaweed = weed, salmon, trout, cod, shark, eel, crab, tuna, mackerel, carp, bass, tyre = tire, pike
  Reasons to stay up late: party, New Year = New Year’s Eve, film = movie, homework = studying, TV = television, reading = book, work, sleepover, video games = gaming, baby, can’t sleep = insomnia, Christmas Eve, fireworks, stargazing
  Insects and other bugs: ant, bee, fly, spider, wasp, butterfly, beetle, ladybird = ladybug, moth, mosquito, grasshopper, caterpillar, dragonfly, cockroach = roach, cricket, flea, centipede, woodlouse = pill bug, earwig, worm, hornet, millipede, stick insect, termite, praying mantis = mantis, locust, tick, firefly, daddy-long-legs = crane fly

  Worn to a very grand party: ball gown = gown = dress, tuxedo = dinner jacket = tux, bow tie, high heels = heels, tiara, suit, necklace, top hat, tie, gloves, earrings, diamonds, cufflinks, pearls, perfume
  White as snow: milk, paper, clouds, polar bear, teeth, wedding dress, sugar, sheep, swan, flour, salt, cotton wool, ghost, sheets, chalk, dove
  In the garden shed: lawnmower = mower, spade = shovel, rake, flowerpots = pots = plant pots, hose = hosepipe, spiders, watering can, wheelbarrow, fork, bike = bicycle, seeds, shears, trowel, compost, paint
  Famous detectives: Sherlock Holmes = Sherlock = Holmes, Poirot = Hercule Poirot, Miss Marple = Marple, Columbo, Nancy Drew, Inspector Morse = Morse, Inspector Clouseau = Clouseau, Scooby-Doo = Scooby, Inspector Gadget, Batman, Jessica Fletcher, Hardy Boys, Maigret
  School subjects: maths = mathematics, English, science, history, geography, art, PE = gym = physical education, music, French, biology, chemistry, physics, drama, Spanish, computing = IT = computer science, RE = religion = religious studies, German, Latin, cooking = home economics, woodwork, design and technology = DT, economics, business, psychology, social studies, philosophy, politics

  Kinds of cheese: cheddar, brie, mozzarella, parmesan, stilton, feta, edam, gouda, camembert, blue cheese = blue, Swiss = emmental, goat’s cheese, cream cheese, halloumi, cottage cheese
  Holds things together: glue, tape = sticky tape = sellotape, staple, paper clip, string, nail, screw, rubber band = elastic band, rope, safety pin = pin, cement = mortar, zip = zipper, button, thread = stitches, bolt
  At the hairdresser’s: scissors, mirror, hairdryer = dryer = blow dryer, comb, shampoo, brush = hairbrush, chair, hair, dye = hair dye, sink = basin, magazines, hairspray, clippers, gown = cape, rollers = curlers
  Signs that someone is fibbing: blushing = going red = red face, no eye contact = looking away, sweating, fidgeting, stammering = stuttering, smirking = smiling, giggling = laughing, nose grows = long nose, crossed fingers, touching nose, blinking, story changes, high voice
  "Animal noises: do one!": moo, woof = bark, miaow = meow, baa = bleat, oink, quack, neigh, roar, hiss, cluck, tweet = chirp = cheep, squeak, ribbit = croak, hoot = twit-twoo, buzz, cock-a-doodle-doo, hee-haw = bray, howl, growl = grr, purr, gobble, honk, coo, squawk, caw, cuckoo, trumpet

  Foods children push aside: sprouts = Brussels sprouts, broccoli, spinach, mushrooms, peas, cabbage, onions, carrots, fish, tomatoes, olives, cauliflower, liver, salad, crusts
  Slippery when wet: floor, soap, road, tiles, ice, bath = bathtub, rocks, fish, leaves, grass, mud, slide, steps = stairs, eel, poolside
  In a hotel room: bed, TV = television, towels, minibar, kettle, pillows, safe, phone = telephone, lamp, shower, wardrobe = closet, Bible, hairdryer, desk, bathrobe = dressing gown
  Makes you yawn: tiredness = being tired, boredom = being bored, someone yawning = other people yawning, school = lessons, meetings, speeches, early mornings = waking up, late nights, homework, bedtime, politics, long drive, maths, reading
  Nursery rhyme characters: Humpty Dumpty, Jack, Jill, Little Bo Peep = Bo Peep, Little Miss Muffet = Miss Muffet, Mary, Old MacDonald, Incy Wincy Spider = Itsy Bitsy Spider, Black Sheep = Baa Baa Black Sheep, Three Blind Mice, Old King Cole, Jack Horner = Little Jack Horner, Old Mother Hubbard = Mother Hubbard, Little Boy Blue, Georgie Porgie, Grand Old Duke of York = Duke of York, Wee Willie Winkie, Simple Simon, Polly, Muffin Man, Queen of Hearts, Doctor Foster, Jack Sprat, Little Lamb, Mother Goose, Little Piggy

  Uses for an old newspaper: lighting a fire = fire = kindling, papier-mache = paper mache, wrapping = wrapping paper, recycling, paper hat = hat, cleaning windows, packing, lining a cage = pet bedding, swatting flies = fly swatter, wrapping chips = fish and chips, covering the floor, paper plane = paper airplane, paper boat, drying shoes, compost
  Salty things: sea = seawater = ocean, crisps = potato chips, chips = fries = french fries, peanuts = nuts, tears, bacon, pretzels, anchovies, sweat, popcorn, soy sauce, olives, ham, crackers
  Animals that live in herds: cows = cattle, sheep, elephants, zebras, deer, buffalo = bison, horses, goats, wildebeest = gnu, antelope, giraffes, reindeer = caribou, gazelles, camels
  Dances everyone attempts: Macarena, waltz, conga, tango, twist, moonwalk, floss, robot, salsa, hokey cokey = hokey pokey, chicken dance = birdie song, YMCA, cha-cha, cancan
  Weather words: rain, sun = sunny = sunshine, snow, wind, cloud, storm, fog, hail, thunder, lightning, sleet, hot, cold, frost, drizzle, mist, hurricane, tornado, breeze, shower, blizzard, humid, ice, rainbow, gale, heatwave, overcast, forecast, drought

  Good on toast: butter, jam = jelly, beans = baked beans, cheese, marmalade, honey, peanut butter, egg, avocado, chocolate spread, yeast extract, banana, mushrooms, sardines, pate
  Shaped like a ring: doughnut = donut, hula hoop = hoop, bagel, tyre = tire, wedding ring, bracelet = bangle, halo, onion ring, wheel, lifebelt = life ring = rubber ring, letter O, wreath, Saturn’s rings, washer
  In a museum: dinosaur = dinosaur bones, paintings, statues = sculptures, mummy, fossils, skeleton = bones, armour = armor, pottery = vases, coins, guard = security guard, gift shop, visitors = tourists, glass cases, stuffed animals, swords
  What grandparents are best at: hugs = cuddles, baking, stories = telling stories, spoiling you, cooking, knitting, giving sweets = sweets = candy, gardening, babysitting, napping = sleeping, presents = gifts, advice, giving money, listening
  It plugs in: TV = television, kettle, toaster, lamp, charger = phone charger, computer, fridge = refrigerator, microwave, hairdryer, iron, vacuum = vacuum cleaner = hoover, washing machine, laptop, radio, fan, dishwasher, blender, heater, printer, games console = console, freezer, tumble dryer = dryer, coffee machine = coffee maker, straighteners, drill, electric car, speaker, fairy lights = Christmas lights, electric guitar

  A nightmare to gift-wrap: bike = bicycle, ball = football, puppy = dog, car, guitar, cactus, bottle, teddy = teddy bear, umbrella, cat = kitten, piano, tennis racket, trampoline, plant
  Kept under lock and key: money = cash, jewellery = jewelry = jewels, diary, prisoner, gun, gold, passport, medicine, bike = bicycle, treasure, secrets, documents, car, Crown Jewels
  Where you wait in line: supermarket = grocery store = checkout, bank, post office, airport, theme park = amusement park, bus stop, toilet = restroom = loo, cinema = movies, canteen = cafeteria, coffee shop = cafe, concert, cash machine = ATM, ticket office, chemist = pharmacy
  Famous mice and rats: Mickey = Mickey Mouse, Minnie = Minnie Mouse, Jerry, Stuart Little, Remy = Ratatouille, Speedy Gonzales, Danger Mouse, Three Blind Mice, Ratty, Scabbers, Mighty Mouse, Splinter, Roland Rat
  Done every single day: eat, sleep, brush teeth, wake up, drink, get dressed, breathe, shower, go to the toilet, talk, walk, wash hands, brush hair, blink, check phone, cook, make the bed, watch TV, read, think, wash up = do the dishes, yawn, laugh, sit down, smile, put on shoes, stretch

  Just inside the front door: doormat = mat, shoes, coats, keys, umbrella, post = mail = letters, coat hooks = hooks, hall = hallway, stairs, mirror, boots, light switch, table, dog
  Stretchy things: elastic band = rubber band, chewing gum = gum = bubble gum, leggings, balloon, tights = pantyhose, cheese = mozzarella, slime, bungee = bungee cord, hair tie = hairband, socks, spring, dough, skin, swimsuit
  Wild food worth picking: blackberries = brambles, mushrooms, strawberries, blueberries = bilberries, raspberries, wild garlic = garlic, apples, chestnuts, nettles, elderflower, hazelnuts, sloes, elderberries, dandelions
  Ways to say goodbye: bye = bye-bye, see you = see you later = see ya, wave, cheerio, farewell, ciao, au revoir, adios, so long, ta-ta = ta-ra, hug, take care, kiss, goodnight, toodle-oo
  In a classroom: desk, teacher, chair, whiteboard, pupils = students = children, books, pencil, pen, blackboard = chalkboard, ruler, computer, paper, clock, map, rubber = eraser, globe, chalk, poster, bin = trash can, scissors, glue, projector, bag = backpack, crayons, calculator, window, paint, register

  Ice cream flavours: vanilla, chocolate, strawberry, mint = mint choc chip = mint chocolate chip, caramel = salted caramel, pistachio, coffee, cookie dough, raspberry ripple = raspberry, rum and raisin, toffee, cookies and cream, banana, mango, coconut, lemon
  Has a chain: bike = bicycle, necklace, anchor, toilet, chainsaw, bracelet, swing, watch = pocket watch, plug = bath plug, handcuffs, door, key ring, mayor, prisoner
  An astronaut would miss this: family, gravity, fresh air = air, food = real food, friends, pets, bed, shower, trees, rain, grass, toilet, bath, pizza
  Brings good luck: four-leaf clover = clover, horseshoe, rabbit’s foot, black cat, penny = lucky coin, crossed fingers = fingers crossed, seven = number seven, wishbone, shooting star, ladybird = ladybug, rainbow, touching wood = knock on wood, charm, bird poo
  Rhymes with “light”: night, right, fight, bright, might, sight, tight, white, kite, bite, height, fright, flight, write, knight, quite, site, slight, delight, spite, plight, polite, tonight, invite, excite, blight, unite, mite

  Chores nobody wants: washing up = dishes = doing the dishes, cleaning the toilet = toilet, ironing, taking out the bins = bins = trash = rubbish, vacuuming = hoovering, laundry = washing, dusting, cleaning the oven, mopping, tidying, mowing = mowing the lawn, making the bed, weeding, cleaning windows, litter tray = litter box
  Sticks to a magnet: paper clip, nail, fridge = refrigerator, iron, pin, screw, steel, another magnet, needle, coin, tin can = can, scissors, staple, keys
  Animals with splendid tails: peacock, fox, squirrel, horse, lemur, cat, monkey, lion, dog, kangaroo, beaver, whale, skunk, scorpion, raccoon
  Famous painters: Picasso = Pablo Picasso, Van Gogh = Vincent van Gogh, Leonardo da Vinci = da Vinci = Leonardo, Monet, Michelangelo, Rembrandt, Dali, Banksy, Warhol = Andy Warhol, Frida Kahlo = Kahlo, Matisse, Turner, Constable, Renoir
  Finger food: sandwich, chips = fries = french fries, pizza, sausage roll, chicken nuggets = nuggets, crisps = potato chips, chicken wings = wings, carrot sticks, spring roll = egg roll, nuts, grapes, popcorn, cheese, olives, cocktail sausage, biscuit = cookie, nachos, samosa, sushi, burger, hot dog, cupcake, crackers, onion rings, breadsticks, taco, ribs, quiche

  Pie fillings: apple, steak = beef, chicken, cherry, pumpkin, steak and kidney, pork, blueberry, lemon meringue = lemon, mincemeat = mince, fish, rhubarb, pecan, mushroom, blackberry, cheese and onion
  Black and white: zebra, panda, penguin, piano = piano keys, chessboard = chess, newspaper, Dalmatian, cow, skunk, old film = old movie, football = soccer ball, badger, killer whale = orca, magpie, dominoes, zebra crossing = crosswalk
  Kinds of tree: oak, pine, willow = weeping willow, maple, birch = silver birch, apple, palm, ash, beech, elm, fir, chestnut = horse chestnut, sycamore, cherry, redwood, eucalyptus = gum
  Mythical beasts: dragon, unicorn, phoenix, griffin = gryphon, mermaid, centaur, Minotaur, yeti = abominable snowman, Loch Ness Monster = Nessie, Pegasus, Bigfoot = sasquatch, werewolf, kraken, cyclops, hydra
  Words that end in “ful”: beautiful, wonderful, helpful, careful, awful, useful, hopeful, colourful = colorful, playful, grateful, joyful, peaceful, powerful, painful, thankful, cheerful, thoughtful, forgetful, successful, dreadful, handful, harmful, graceful, faithful, delightful, spoonful, truthful, mouthful, stressful

  Smells of home: cooking = dinner, bread = fresh bread, coffee, laundry = clean washing, baking = cake, dog, toast, candles, roast dinner = roast, flowers, perfume, bacon, cut grass, wood smoke = fire, polish
  Ways to make a fire: matches, lighter, rubbing sticks = sticks, flint = flint and steel, magnifying glass, lightning, firelighters, petrol = gasoline, candle, blowtorch, battery, dragon
  Parts of a bicycle: wheel, pedal, handlebars, saddle = seat, chain, brakes, bell, gears, tyre = tire, spokes, frame, basket, light, mudguard = fender
  Bad table manners: burping = belching, elbows on the table = elbows, talking with your mouth full, chewing with your mouth open, slurping, using your phone = phone, eating with your hands, licking the plate, throwing food, farting, reaching across, picking your nose, licking your knife, leaving early
  Made of glass: window, bottle, mirror, jar, vase, wine glass, glasses = spectacles, light bulb = bulb, marble, windscreen = windshield, greenhouse, fish tank = aquarium, test tube, lens, bowl, screen, table, chandelier, slipper, magnifying glass, door, snow globe, bauble = ornament, beads, jug = pitcher, crystal ball, hourglass

  Last-minute presents: chocolates, flowers, gift card = voucher = gift voucher, wine, money = cash, socks, candle, book, perfume, bubble bath, mug, sweets = candy, plant, lottery ticket
  Has a handle: door, mug = cup, suitcase, saucepan = pan, bag, kettle, bucket, jug = pitcher, teapot, umbrella, drawer, broom, knife, basket, hammer
  Packed for a day by the sea: towel, sun cream = sunscreen = sunblock, swimsuit = swimming costume = bathing suit, bucket, spade = shovel, hat = sun hat, sunglasses, picnic = sandwiches, water = drinks, umbrella = parasol, ball = beach ball, book, deckchair = chair, flip-flops
  Magic words: abracadabra, please, hocus pocus, open sesame, alakazam, hey presto = presto, thank you, shazam, ta-da, bibbidi-bobbidi-boo, expelliarmus, sim sala bim
  Found in an office: desk, computer, chair, printer, phone = telephone, stapler, pen, paper, photocopier = copier, filing cabinet, boss, paper clips, keyboard, coffee machine, water cooler, mouse, folder = file, sticky notes, bin = wastebasket, shredder, hole punch, calendar, whiteboard, plant, envelope, mug, secretary, calculator

  Needed to paint a room: paint, brush = paintbrush, roller, ladder = stepladder, dust sheet = drop cloth, masking tape = tape, tray, overalls = old clothes, sandpaper, primer = undercoat, filler, white spirit = paint thinner, rag, bucket
  You can see through it: window, glass, water, spectacles = specs, air, cling film = plastic wrap, ice, telescope, bubble, net, ghost, plastic, keyhole, tracing paper
  World-famous landmarks: Eiffel Tower, Statue of Liberty, Big Ben, pyramids, Taj Mahal, Great Wall of China = Great Wall, Sydney Opera House = Opera House, Colosseum = Coliseum, Leaning Tower of Pisa = Tower of Pisa, Stonehenge, Golden Gate Bridge, Mount Rushmore, Empire State Building, Christ the Redeemer
  Ways to deal with a spider: glass and paper = glass = cup, squash it = squish it = kill it, scream, run away = run, put it outside, vacuum it = hoover it, ignore it = leave it, call for help, shoe = stamp on it, flush it, spray, pick it up, newspaper, move house
  Sold at the chemist’s: medicine, painkillers, plasters = band-aids, toothpaste, shampoo, cough syrup = cough mixture, vitamins, bandages, soap, toothbrush, deodorant, sun cream = sunscreen, make-up, tissues, nappies = diapers, perfume, razors, throat sweets = lozenges = cough drops, eye drops, thermometer, cotton wool = cotton balls, hair dye, lip balm, mouthwash, tampons, moisturiser = moisturizer, antiseptic, inhaler

  Kinds of bread: white, brown, wholemeal = whole wheat, sourdough, baguette = French stick, rye, pitta = pita, naan, ciabatta, bagel, focaccia, garlic bread, brioche, banana bread, roll = bun
  Hard as a rock: diamond, concrete, steel, brick, stone, iron, stale bread, ice, marble, teeth, bone, granite, nails, gobstopper = jawbreaker, coconut
  Deep in the jungle: monkeys, snakes, tigers, trees, parrots, vines = creepers, gorillas, jaguars, spiders, frogs, Tarzan, insects = bugs, river, temple = ruins, sloths
  Superpowers worth having: flying = flight, invisibility = invisible, super strength = strength, mind reading = telepathy, teleporting = teleportation, super speed = speed, time travel, X-ray vision, healing, shape-shifting, telekinesis, breathing underwater, immortality, talking to animals
  Sports equipment: ball, bat, racket = racquet, net, helmet, goal = goalposts, golf club = club, hockey stick, gloves, skis, skates, shuttlecock = birdie, shin pads = shin guards, hoop, puck, whistle, weights = dumbbells, boots = cleats, goggles, javelin, cue, mat, stumps = wicket, oar, surfboard, hurdle, bow, discus

  Gadgets from the old days: typewriter, record player = gramophone, video recorder = VCR = VHS, cassette player = tape player, fax = fax machine, dial phone = rotary phone = landline, pager, floppy disk, film camera = camera, mangle, CD player, wireless = radio, abacus, telegraph
  Has a key: door, car, piano, padlock = lock, keyboard = computer, safe, map, house, diary, treasure chest = chest, locker, clock, typewriter, handcuffs
  What a seagull would steal: chips = fries = french fries, ice cream, sandwich, fish, bread, crisps = potato chips, doughnut = donut, hot dog, pasty, burger, sausage roll, pizza, hat
  A baby’s first words: mama = mummy = mommy = mum, dada = daddy = papa = dad, no, bye = bye-bye, hi = hello, dog = doggy, ball, milk, more, nana, cat = kitty, uh-oh, yes, ta
  Members of a family: mother = mum = mom, father = dad, sister, brother, grandmother = grandma = granny, grandfather = grandpa = grandad, aunt = auntie, uncle, cousin, son, daughter, niece, nephew, husband, wife, grandson, granddaughter, baby, stepmother = stepmum = stepmom, stepfather = stepdad, mother-in-law, father-in-law, great-grandmother, twin, sister-in-law, brother-in-law, half-brother, stepsister, great-aunt

  Tossed in a salad: lettuce, tomato, cucumber, dressing = vinaigrette, onion, peppers = bell peppers = capsicum, croutons, olives, carrot, avocado, cheese, radish, celery, rocket = arugula, spinach
  It changes colour: chameleon, leaves, traffic light, sky, mood ring, hair, octopus, banana, bruise, skin, sea, litmus paper, toast, tomato
  In the desert: sand, camel, cactus, oasis, snake, scorpion, dunes = sand dunes, sun, mirage, lizard, pyramids, palm tree, vulture, heat
  Worst things to sit on: drawing pin = pin = thumbtack = tack, cactus, hedgehog, chewing gum = gum, wet paint, nail, glasses, ants = anthill, nettles, bee, broken glass, cake, porcupine, egg, whoopee cushion
  Kinds of building: house, school, church, hospital, skyscraper, castle, shop = store, office, library, flats = apartment block, bungalow, factory, hotel, museum, barn, cottage, palace, tower, bank, cinema = movie theater, prison = jail, temple, mosque, shed, warehouse, station, lighthouse, cathedral, stadium, windmill

  In a pencil case: pencil, pen, rubber = eraser, ruler, sharpener = pencil sharpener, highlighter, felt tips = markers, scissors, glue = glue stick, crayons, compass, protractor, calculator, coloured pencils = colored pencils
  Protected by a shell: snail, tortoise, turtle, crab, egg, nut, lobster, oyster, mussel, clam, armadillo, coconut, prawn = shrimp, pearl, scallop
  Aboard a pirate ship: parrot, treasure = treasure chest, plank, cannon, captain, flag = Jolly Roger = skull and crossbones, rum, sword = cutlass, map = treasure map, pirates = crew, sails, eye patch, crow’s nest, anchor, hook
  What ruins a family photo: blinking = closed eyes = eyes shut, silly faces = pulling faces, crying = crying baby, photobomb = photobomber, thumb = finger, bunny ears, blur = blurry, dog, sneeze, looking away, frowning = sulking, rain, red eye, bad lighting
  On a takeaway menu: pizza, burger, chips = fries = french fries, curry, kebab, fried rice, noodles = chow mein, fried chicken, fish and chips, spring rolls = egg rolls, naan, sweet and sour, garlic bread, chicken wings = wings, nuggets = chicken nuggets, sushi, onion rings, prawn crackers, hot dog, poppadoms = papadums, dumplings, ribs, tacos, burrito, samosa, pad thai, milkshake, coleslaw

  Hanging on the wall: picture = painting, mirror, clock, photo = photograph, calendar, poster, TV = television, shelf, certificate = diploma, map, light = lamp, tapestry, coat, noticeboard = bulletin board
  Full of bubbles: bath = bubble bath, champagne, fizzy drink = soda = pop, bubble wrap, lemonade, cola, sparkling water, hot tub = jacuzzi, beer, soap, washing-up = sink, bubble gum, foam, boiling water
  For climbing a mountain: rope, boots, ice axe = pick, helmet, harness, backpack = rucksack, crampons, oxygen, map, gloves, water, tent, compass, carabiner, poles
  Tricks for falling asleep: counting sheep, reading = book, warm milk = milk, music, bath, deep breathing, sleeping pill, meditation, white noise, eye mask, lullaby, herbal tea = camomile tea, lavender, bedtime story
  American states: California, Texas, Florida, New York, Alaska, Hawaii, Washington, Ohio, Nevada, Arizona, Alabama, Colorado, Utah, Georgia, Kansas, Virginia, Oregon, Michigan, New Jersey, Kentucky, Tennessee, Mississippi, Montana, Maine, Idaho, Illinois, New Mexico, Oklahoma, Louisiana, Massachusetts, Pennsylvania, North Carolina

  Dinner for a lazy cook: beans on toast, pizza = frozen pizza, takeaway = takeout, pasta = spaghetti, ready meal = microwave meal = TV dinner, noodles = instant noodles = ramen, sandwich, soup, toast, cereal, omelette = omelet, leftovers, baked potato = jacket potato, cheese on toast = grilled cheese, scrambled eggs
  Things that bounce: ball, kangaroo, trampoline, basketball, pogo stick, tennis ball, spring, rabbit = bunny, cheque = check, bouncy castle = bounce house, Tigger, email, space hopper, baby
  At the post office: stamps, letters, parcels = packages, envelopes, queue = line, scales, postbox = mailbox, counter, postman = mailman, forms, pens, postcards, tape, passport photos
  Brings bad luck: broken mirror = breaking a mirror, black cat, walking under a ladder = ladder, thirteen = number thirteen, Friday the 13th, umbrella indoors = umbrella, spilling salt = salt, stepping on a crack = cracks, one magpie = magpie, shoes on the table, curse, crow = raven
  Sea creatures: shark, whale, dolphin, octopus, crab, jellyfish, starfish, seal, lobster, squid, seahorse, turtle, stingray = ray, eel, prawn = shrimp, clownfish, tuna, cod, walrus, oyster, sea urchin = urchin, clam, swordfish, orca = killer whale, mussel, coral, sea lion, plankton, anemone

  Stains that won’t come out: red wine = wine, blood, ink, grass, oil = grease, coffee, curry = turmeric, paint, ketchup = tomato sauce, beetroot = beets, chocolate, berries, mud, permanent marker
  Gets smaller as you use it: soap, pencil, candle, rubber = eraser, toilet roll = toilet paper, chalk, crayon, lipstick, lollipop, ice cube, ball of wool, glue stick, bank balance, tape
  In a picnic basket: sandwiches, fruit, cake, crisps = potato chips, drinks, cheese, blanket = rug, plates, apples, sausage rolls, napkins, wine, strawberries, cups, boiled eggs
  Famous wizards and witches: Harry Potter = Harry, Gandalf, Merlin, Dumbledore, Hermione, Wicked Witch of the West = Wicked Witch, Wizard of Oz, Voldemort, Glinda, Sabrina, White Witch, Ron Weasley = Ron, Baba Yaga
  Words starting with Q: queen, quick, quiet, question, quiz, queue, quack, quit, quilt, quite, quarter, quality, quote, quest, quill, quail, quantity, quarrel, quake, quiche, quarry, quiver, qualify, quaint, quartz, quirky, quench, query, quarantine

  Gives you dragon breath: garlic, onion, coffee, chilli = chili, curry, fish, cheese = blue cheese, smoking = cigarettes, not brushing your teeth, sleep = morning, tuna, eggs, beer
  Has legs but can’t walk: table, chair, bed, trousers = pants, stool, sofa = couch = settee, desk, piano, baby, tripod, doll, bench, statue, easel, ironing board
  Places with an echo: cave, tunnel, canyon, church = cathedral, mountains, empty room, bathroom, well, valley, hall, stairwell, under a bridge, swimming pool, car park = parking garage
  Ways to fidget: tap your foot, bite your nails, twirl your hair = play with hair, click a pen, drum your fingers = tap fingers, jiggle your leg = bounce leg, twiddle your thumbs, doodle, crack your knuckles, wriggle = squirm, scratch, fidget spinner, rock your chair, chew a pencil
  Meat-eating animals: lion, tiger, wolf, shark, crocodile, bear, fox, cheetah, leopard, dog, cat, eagle, hyena, snake, owl, alligator, polar bear, jaguar, hawk, T rex = tyrannosaurus, vulture, piranha, killer whale = orca, weasel, coyote, puma = cougar, otter, lynx

  Handed down in the family: clothes, jewellery = jewelry, ring, watch, recipes, name = surname, photos, furniture, house, money, toys, stories, china, genes, wedding dress
  Hollow inside: Easter egg = chocolate egg, pipe, straw, drum, tree = log, ball, balloon, tube, cave, guitar, bamboo, bell, box, pumpkin
  Buried underground: treasure, bodies = dead people, bones, coffin, pipes, fossils, worms, roots, potatoes, cables, gold, coal, time capsule, moles, seeds
  What happened to my homework: dog ate it, lost it, left it at home, forgot it, left it on the bus, computer crashed, it got wet, blew away, stolen, went in the wash, baby tore it, printer broke, thrown away, aliens took it
  You can fry it: egg, bacon, chicken, fish, chips = fries = french fries, sausage, onion, mushrooms, steak, rice, potato, bread, tomato, burger, pancake, doughnut = donut, noodles, prawns = shrimp, tofu, peppers, banana, halloumi, garlic, squid = calamari, liver, courgette = zucchini, aubergine = eggplant, ham

  Whizzed into a smoothie: banana, strawberries, mango, yoghurt = yogurt, milk, blueberries, raspberries, spinach, pineapple, ice, apple, orange, honey, kale, peach
  Things that ring: phone = telephone, bell, doorbell, alarm clock = alarm, church bells, ears, bicycle bell, fire alarm, school bell, till = cash register, timer, wind chimes, triangle
  Animals that hop: rabbit = bunny, kangaroo, frog, grasshopper, toad, hare, wallaby, flea, cricket, sparrow, robin, gerbil, locust
  Best things about growing up: driving, staying up late = no bedtime, money, freedom = independence, no school, own house = own home, eating what you like, drinking = alcohol, no homework, job, travel, having children, being tall, voting
  Gods and goddesses: Zeus, Thor, Poseidon, Athena, Apollo, Aphrodite, Hades, Venus, Mars, Odin, Loki, Hera, Hermes, Neptune, Jupiter, Ra, Ares, Artemis, Cupid, Mercury, Anubis, Isis, Osiris, Diana, Pluto, Freya, Dionysus, Horus, Saturn

  Games with a pack of cards: snap, poker, solitaire = patience, rummy = gin rummy, blackjack = pontoon = twenty-one, bridge, go fish, hearts, whist, old maid, cheat, crazy eights, war, cribbage
  Pretty in pink: flamingo, pig, rose, candyfloss = cotton candy = fairy floss, tutu, bubble gum, blossom = cherry blossom, lipstick, dress, marshmallow, cheeks, sunset, ballet shoes, Pink Panther
  Puts you off going for a swim: sharks, cold water = cold, jellyfish, dirty water = pollution = sewage, seaweed, big waves = waves, crocodiles, rain, crowds, chlorine, wee = pee, currents, storm = lightning, leeches
  Said after stubbing a toe: ouch, ow, damn = dammit, argh = aargh, swear word, sugar, oh no, blast, shoot, that hurt, fudge, my toe, bother, who put that there
  Parts of a house: roof, door, window, wall, kitchen, bedroom, bathroom, floor, stairs, chimney, ceiling, living room = lounge = sitting room, attic = loft, basement = cellar, garage, hall = hallway, dining room, porch, gutter, foundations, balcony, study, landing, fireplace, conservatory, pantry = larder, utility room = laundry room, doorstep

  In a first-aid kit: plasters = band-aids, bandage, scissors, antiseptic, painkillers, gauze, tape, wipes, gloves, tweezers, safety pins, sling, ice pack, thermometer, cotton wool
  Better with age: wine, cheese, whisky = whiskey, wisdom, antiques, friendship, people, leather, trees, jeans, violin, love, memories, fruit cake
  What birds like to eat: worms, seeds, bread = crumbs, berries, nuts = peanuts, insects = bugs, fish, caterpillars, fruit, snails, corn = grain, suet = fat balls, mice, nectar
  Easy to forget: keys, birthdays, names, passwords, phone, umbrella, homework, appointments, wallet = purse, anniversary, glasses, PIN, dreams, phone numbers
  Seen on a city street: cars, people = pedestrians, buses, shops = stores, taxis = cabs, traffic lights, street lights = lamp posts, bikes = bicycles, pigeons, bins = trash cans, litter = rubbish = trash, signs, bus stop, benches, pavement = sidewalk, crossing = crosswalk, buskers, police, cafes, skyscrapers, graffiti, dogs, trees, postbox = mailbox, parking meters, billboards, trams, fire hydrant

  Oops, it went through the wash: tissue, money = cash, coins, phone, receipt, keys, red sock, pen, earphones = earbuds = headphones, wallet, sweets = candy, ticket, passport, lip balm, chewing gum = gum
  Things you can catch: ball, cold, fish, bus, train, flu, frisbee, thief = criminal, butterfly, plane = flight, fire, your breath, chickenpox, mouse, wave
  Fun in the snow: snowman = building a snowman, snowball fight = snowballs, sledging = sledding = tobogganing, skiing, snow angels, snowboarding, igloo, skating = ice skating, footprints, catching snowflakes, sleigh ride, snow fort, snowmobile
  What teachers always say: be quiet = quiet = silence, sit down, stop talking, listen, pay attention, hands up, well done, where’s your homework, good morning, no running, open your books, I’ll wait, line up, see me after class
  Colours and shades: red, blue, green, yellow, orange, purple, pink, black, white, brown, grey = gray, violet, turquoise, gold, silver, indigo, navy, beige, maroon, lilac, cream, teal, scarlet, crimson, magenta, lime, cyan, mauve, peach, khaki

  You can never eat just one: crisps = potato chips, biscuits = cookies, chocolates, peanuts = nuts, sweets = candy, chips = fries = french fries, grapes, popcorn, strawberries, doughnuts = donuts, jelly beans, olives, cherries, pretzels
  Has a horn: car, rhino = rhinoceros, unicorn, bull, goat, lorry = truck, ship = boat, train, ram = sheep, cow, narwhal, bus, bike = bicycle, Viking helmet, devil
  At the bank: money = cash, cashier = teller, cash machine = ATM, safe = vault, queue = line, manager, pen, robber, security guard = guard, coins, cheques = checks, cameras, loans, counter
  Problems with being a giant: finding clothes = clothes, doors = doorways, banging your head = low ceilings, bed too small = beds, finding shoes = shoes, treading on people = stepping on things, always hungry = food, fitting in cars = cars, scaring people, small houses, breaking chairs, loneliness, can’t hide, tiny toilets
  Things you can read: book, newspaper, magazine, letter, comic, map, menu, sign, email, text = text message, poem, recipe, music, mind, instructions, label, diary, palm, lips, script, dictionary, postcard, leaflet, blog, subtitles, tea leaves, clock, timetable, meter

  Comes in a tube: toothpaste, glue, tomato puree = tomato paste, paint, hand cream = cream, crisps = potato chips, sun cream = sunscreen, lipstick, tennis balls, ointment, poster, icing = frosting, sweets = candy, mascara
  Things that melt: ice, ice cream, chocolate, snow, butter, cheese, candle = wax, snowman, ice lolly = popsicle, plastic, glacier, metal, heart, marshmallow
  Up on the roof: chimney, tiles = slates = shingles, aerial = antenna, birds, satellite dish, solar panels, gutter, weathervane, moss, Santa = Father Christmas, cat, nest, skylight, ball, snow
  Famous kings and queens: Henry VIII = Henry the Eighth, Elizabeth II = Queen Elizabeth = Elizabeth, Victoria = Queen Victoria, Charles = King Charles = Charles III, King Arthur = Arthur, Cleopatra, Elizabeth I, Tutankhamun = King Tut, Marie Antoinette, Richard III, Louis XIV, William the Conqueror, Mary Queen of Scots, Midas
  Places that are full of people: stadium, concert, airport, shopping centre = mall, station = train station, school, beach, city, theme park = amusement park, supermarket, market, festival, cinema = movie theater, train, bus, hospital, theatre = theater, church, pub = bar, restaurant, nightclub = club, party, underground = subway = tube, wedding, swimming pool, museum, prison, parade

  Gets stuck in your teeth: popcorn, spinach, toffee = caramel, sweetcorn = corn, meat, seeds, apple = apple skin, nuts, broccoli, lettuce, chicken, mango, celery, floss
  Squeaks and creaks: door, floorboards = floor, stairs, mouse, bed, gate, chair, shoes, knees = joints, hinge, wheel, swing, brakes, dog toy
  Signs of autumn: falling leaves = leaves, conkers = chestnuts, pumpkins, colder weather = cold, dark evenings = shorter days, Halloween, acorns, rain, wind, fog = mist, back to school, bonfires, harvest, jumpers = sweaters, mushrooms
  Names for a goldfish: Goldie, Bubbles, Nemo, Fishy, Jaws, Finn = Fin, Dory, Bob, Splash, Flipper, Wanda, Chips, Sushi, Gill
  Made of paper: book, newspaper, envelope, magazine, money = banknote, letter, card, toilet paper = toilet roll, tissue, paper plane = paper airplane, map, bag, origami, wrapping paper, receipt, ticket, poster, napkin, stamp, wallpaper, cup, plate, notebook, confetti, straw, calendar, kitchen roll = paper towel, menu

  Needed for a cosy night in: blanket, film = movie, hot chocolate = cocoa, pyjamas = pajamas = PJs, fire, TV = television, sofa = couch = settee, book, snacks, candles, slippers, wine, popcorn, chocolate, tea
  Long and thin: spaghetti, pencil, snake, string, rope, worm, straw, ruler, hair, pole, needle, stick, hose, wire, shoelace
  Forgotten when packing: toothbrush, charger = phone charger, passport, underwear = pants, socks, toothpaste, sun cream = sunscreen, pyjamas = pajamas, swimsuit = swimming costume = bathing suit, towel, hairbrush, adaptor = adapter, medicine, sunglasses
  Storybook princesses: Cinderella, Snow White, Sleeping Beauty = Aurora, Rapunzel, Ariel = Little Mermaid, Belle = Beauty, Jasmine, Elsa, Fiona, Anna, Princess and the Pea, Tiana, Moana, Mulan
  Green by nature: grass, leaves, frog, peas, broccoli, cucumber, lime, lettuce, apple, emerald, spinach, cabbage, moss, cactus, crocodile, avocado, sprouts, celery, kiwi, grapes, seaweed, grasshopper, clover, mint, lizard, ivy, parrot, caterpillar, jade

  On the spice rack: pepper, cinnamon, paprika, cumin, chilli = chili = chilli powder, turmeric, ginger, nutmeg, oregano, salt, curry powder, coriander, cloves, basil, thyme, garlic
  Too hot to handle: fire, lava, sun, oven, pan = saucepan, iron, boiling water, coal, potato = baked potato, kettle, chilli = chili, light bulb, radiator, baking tray
  Animals of Australia: kangaroo, koala, wombat, platypus, emu, dingo, wallaby, crocodile, kookaburra, echidna, Tasmanian devil, snake, spider, possum, quokka
  Noises your body makes: burp = belch, fart, sneeze, cough, hiccup, tummy rumble = stomach growl = rumble, snore, yawn, cracking joints = crack = click, heartbeat, sniff, wheeze, gulp, sigh
  Words that mean big or small: huge, tiny, large, little, enormous, giant, massive, gigantic, mini, minute, microscopic, vast, colossal, teeny, wee, petite, immense, great, minuscule = miniscule, mammoth, jumbo, miniature, humongous, ginormous, titchy, mega, compact, whopping

  What a phone is good for: calls = calling = talking, texting = messages, photos = camera, games, maps = directions, music, internet, videos, alarm, email, torch = flashlight, social media, telling the time, calculator, shopping
  Has numbers on it: clock, phone, calculator, ruler, calendar, keyboard, dice, money, remote = remote control, door, number plate = license plate, watch, bank card = credit card, football shirt = jersey, dartboard
  Masters of camouflage: chameleon, stick insect, octopus, soldier, tiger, leopard, polar bear, owl, moth, snake, frog, cuttlefish, crocodile, Arctic fox, flatfish = flounder
  Pulled from a magician’s hat: rabbit = bunny, dove, flowers, scarves = handkerchiefs, cards, coin, wand, ribbon, egg, ball, balloon, confetti
  Containers: box, jar, bottle, bag, can = tin, bowl, cup, bucket, basket, tub, pot, barrel, jug = pitcher, crate, bin, carton, suitcase, vase, envelope, flask, chest, tank, sack, mug, tube, lunchbox, packet, drawer

  Scraps left on the plate: bones, crusts, fat = gristle, peas, crumbs, gravy = sauce, skin, salad = lettuce, vegetables = veg, peel, rice, parsley = garnish, shells, pips = seeds
  Makes you itch: mosquito bite = mosquitoes = insect bite, wool = woolly jumper, nits = lice = head lice, chickenpox, fleas, nettles, rash, eczema, poison ivy, labels = tags, sunburn, allergies, grass, itching powder, dry skin
  Backstage at the theatre: actors, costumes, props, make-up, dressing room, scenery = sets, lights, mirrors, curtain, wigs, script, ropes, director, stagehands = crew
  Ways to say yes: yeah = yea, OK = okay, yep = yup, sure, nod, of course, absolutely, aye, oui, thumbs up, si, definitely, certainly, all right = alright, affirmative
  Words with “ough” in them: cough, tough, rough, enough, through, though, dough, thought, bought, plough, although, brought, fought, ought, bough, trough, drought, thorough, doughnut, nought, sought, borough, throughout, breakthrough, wrought, sourdough

  Rooms in a dream house: cinema = home theater = movie room, swimming pool = pool, games room, library, gym, kitchen, bedroom, walk-in wardrobe = walk-in closet, spa, bathroom, playroom, music room, bowling alley, wine cellar, ballroom
  Shows your reflection: mirror, water, window, spoon, puddle, glass, lake = pond, phone screen = screen, sunglasses, car, ice, kettle, foil, eyes
  Life in a pond: frog, fish, duck, tadpole, newt, dragonfly, water lily = lily pad, toad, snail, algae, reeds, frogspawn, pond skater = water strider, swan, heron
  Put in a time capsule: photo = photograph, letter, newspaper, coins = money, toy, phone, diary, book, drawing, clothes, music = CD, stamps, magazine, memory stick = USB stick
  Inside your body: heart, lungs, brain, liver, kidneys, stomach, bones, blood, intestines = guts = bowel, muscles, veins, bladder, ribs, spine = backbone, nerves, skull, appendix, pancreas, arteries, spleen, tonsils, cells, tendons, gall bladder, fat, windpipe = trachea, womb = uterus, pelvis

  Always going missing: keys, socks, remote = remote control, phone, glasses, pens, wallet = purse, scissors, charger, hair ties = hairbands, gloves, teaspoons, cat, lids
  Goes up and down: lift = elevator, yo-yo, seesaw = teeter-totter, escalator, roller coaster, stairs, temperature, sun, plane = aeroplane = airplane, prices, tide, zip = zipper, ball, weight, umbrella
  Needed to build a snowman: snow, carrot, scarf, hat, coal, sticks = twigs, buttons, gloves = mittens, stones = pebbles, shovel = spade, pipe, cold weather, broom
  Playground games: tag = tig = it, hide-and-seek, hopscotch, skipping = jump rope, football = soccer, bulldog = British bulldog, marbles, duck duck goose, stuck in the mud = freeze tag, dodgeball, leapfrog, four square, catch, red rover, What’s the time Mr Wolf
  Vegetables: carrot, potato, broccoli, peas, cabbage, onion, cauliflower, sweetcorn = corn, spinach, lettuce, beans, sprouts = Brussels sprouts, cucumber, pepper = capsicum, leek, parsnip, celery, courgette = zucchini, turnip, beetroot = beet, aubergine = eggplant, asparagus, pumpkin, sweet potato, kale, radish, swede = rutabaga, garlic, artichoke

  Best places for a nap: sofa = couch = settee, bed, hammock, armchair = chair, car, beach, train, garden, under a tree, plane, sunlounger = deckchair, desk, bath, by the fire
  "Fragile: handle with care": glass, eggs, vase, baby, china = porcelain, mirror, plates, light bulb, TV = television, ornaments, heart, laptop = computer, antiques, phone
  Stalls at a market: fruit, vegetables = veg, flowers, fish, cheese, meat = butcher, clothes, bread = bakery, cakes, jewellery = jewelry, books, sweets = candy, crafts, antiques, coffee
  Other words for “great”: amazing, fantastic, brilliant, awesome, wonderful, excellent, super, fabulous = fab, superb, terrific, marvellous = marvelous, cool, good, splendid, magnificent
  Animals bigger than you: elephant, giraffe, whale, horse, hippo = hippopotamus, rhino = rhinoceros, cow, bear, lion, tiger, camel, gorilla, shark, moose, crocodile, buffalo = bison, zebra, polar bear, walrus, ostrich, orca = killer whale, dolphin, elk, yak, giant squid, alligator, manatee

  Borrowed and never returned: book, pen, money, pencil, clothes, charger, umbrella, tools, food container = tub, DVD, lighter, ladder, rubber = eraser, lawnmower
  Ways to send a message: text = SMS, email, letter = post = mail, phone call = phone, pigeon = carrier pigeon, message in a bottle = bottle, Morse code, smoke signals, postcard, fax, telegram, note, voicemail, semaphore = flags
  Birds of prey: eagle, hawk, owl, falcon, vulture, kestrel, buzzard, osprey, kite = red kite, condor, sparrowhawk, harrier, merlin
  Famous for a beard: Santa = Father Christmas = Santa Claus, Gandalf, Dumbledore, Abraham Lincoln = Lincoln, Hagrid, Blackbeard, Jesus, Darwin, Henry VIII, Merlin, Zeus, goat, Karl Marx = Marx, Moses
  Found in a bathroom: toilet = loo, bath = bathtub, shower, sink = basin, towel, soap, toothbrush, toothpaste, mirror, toilet paper = toilet roll, shampoo, tap = faucet, bath mat, razor, sponge, conditioner, scales, flannel = washcloth, rubber duck, shower gel, plug, toilet brush, tiles, cabinet, shower curtain, deodorant, floss, mouthwash

  Breakfast in bed: toast, coffee, tea, orange juice = juice, eggs, croissant, bacon, pancakes, cereal, tray, fruit, crumbs, sausages, jam, waffles
  Sounds that soothe: rain, waves = sea = ocean, birdsong = birds, music, purring = cat purring, lullaby, stream = running water, crackling fire = fire, wind = breeze, white noise, whale song, wind chimes, piano, humming
  Animals that dig: mole, dog, rabbit, badger, fox, worm, meerkat, ant, gopher, wombat, squirrel, groundhog, aardvark, crab
  Bought with a sudden fortune: house = mansion, car = sports car, yacht = boat, holiday = vacation, private jet = plane, island, jewellery = jewelry = diamonds, clothes, swimming pool = pool, castle, horse, helicopter, football club, watch
  Marked on a map: roads, rivers, cities, mountains, towns, lakes, railways = railroads, borders, forests = woods, countries, sea = ocean, churches, airports, parks, bridges, footpaths = trails, motorways = highways, villages, stations, contours, islands, hospitals, north = compass, scale, beaches, campsites, treasure = X, equator

  Reasons to send a card: birthday, Christmas, wedding, get well = illness, thank you, new baby = birth, anniversary, Valentine’s Day = Valentine, sympathy = death, Mother’s Day, congratulations, new home, Father’s Day, good luck, Easter
  Made of rubber: tyre = tire, rubber band = elastic band, duck = rubber duck, ball, wellies = boots = rain boots, gloves, eraser, balloon, hose, hot-water bottle, shoe soles, mat, wetsuit, swimming cap
  At the gym: treadmill = running machine, weights = dumbbells, exercise bike = bike, rowing machine, mats, sweat, mirrors, personal trainer = trainer, lockers, towels, showers, bench, water bottle, cross trainer = elliptical
  What parents always say: no, because I said so, tidy your room = clean your room, go to bed, maybe = we’ll see, be careful, brush your teeth, do your homework, eat your vegetables = eat your greens, I love you, hurry up, say please, money doesn’t grow on trees, when I was your age
  Down on the farm: cow, pig, sheep, chicken = hen, tractor, horse, farmer, barn, goat, duck, hay, sheepdog = dog, field, eggs, scarecrow, mud, goose, wheat, fence, cockerel = rooster, gate, plough = plow, combine harvester, donkey, stable, manure, turkey, trough, silo

  Comes in a can: beans = baked beans, soup, tuna, cola = soda = fizzy drink, tomatoes, beer, sweetcorn = corn, peaches, sardines, dog food, peas, paint, spaghetti, pineapple
  Spirals and coils: spring, snail shell = shell, staircase = spiral staircase, snake, rope, hose, corkscrew, tornado, DNA, phone cord, curls = curly hair, pasta = fusilli, galaxy, notebook, whirlpool
  Famous rivers: Nile, Amazon, Thames, Mississippi, Seine, Ganges, Danube, Rhine, Yangtze, Hudson, Severn, Congo, Colorado, Jordan
  Signs of a bad mood: frowning = scowling, shouting = yelling, slamming doors, sulking, silence = not talking, stomping = stamping, snapping, sighing = huffing, folded arms = crossed arms, eye rolling, crying, swearing, grumbling, glaring
  Gives off light: sun, lamp, torch = flashlight, candle, light bulb = bulb, fire, stars, moon, phone, TV = television, firefly, lighthouse, headlights, lightning, fireworks, lantern, street light, glow stick, match, computer, laser, traffic light, glow-worm, neon sign, fairy lights, sparkler, lava, fridge

  Worst things to wash up: grater = cheese grater, roasting tin = baking tray, burnt pan = saucepan, sieve = strainer, frying pan, garlic press, blender, whisk, porridge pot, wine glasses, knives, grill, colander, lasagne dish
  Whistles or hisses: snake, kettle, cat, wind, train = steam train, referee, bird, goose, flat tyre = puncture, steam, gas leak, pressure cooker, radiator, fireworks
  Picnic gatecrashers: ants, wasps, flies, bees, dogs, seagulls = gulls, rain, squirrels, bears, mosquitoes, pigeons, cows, ducks, wind
  Said without words: hello = wave, yes = nod, no = shake of the head, thumbs up = good, I love you = kiss, I don’t know = shrug, shh = be quiet, goodbye, stop, come here, smile, wink, OK, hug
  Seen in a park: trees, bench, grass, dogs, swings, pond = lake, ducks, flowers, children = kids, slide, squirrels, joggers = runners, path, bin = trash can, fountain, picnic, birds, bikes, ball, statue, pram = stroller = buggy, kite, ice cream van, bandstand, gate, cafe, tennis court, bushes

  Foods that are fun to dunk: biscuits = cookies, doughnuts = donuts, bread, chips = fries = french fries, toast = soldiers, nuggets = chicken nuggets, nachos = tortilla chips, carrot sticks = carrots, strawberries, marshmallows, breadsticks, churros, croissant, celery
  Cold as ice: snow, ice cream, freezer, Antarctica = South Pole, iceberg, North Pole = Arctic, ice lolly = popsicle, feet, glacier, winter, hands, fridge, frost, icicle, sea
  At the airport: planes = aeroplanes = airplanes, luggage = suitcases = bags, security, passports, pilots, runway, check-in, duty free, gates, queues = lines, passengers, trolleys = carts, control tower, baggage carousel, customs
  What to ask a genie for: money = riches, more wishes, health, world peace = peace, love, happiness, to fly = flying, eternal life = immortality, house = mansion, superpowers, car, fame, beauty, pet
  Toys: doll, teddy = teddy bear, ball, car, train = train set, building blocks = bricks, yo-yo, jigsaw = puzzle, kite, robot, action figure, skipping rope = jump rope, marbles, spinning top, doll’s house = dollhouse, rocking horse, water pistol = water gun, puppet, scooter, rattle, soldiers, jack-in-the-box, hula hoop, slime, tea set, dinosaur, rubber duck, kaleidoscope

  Under the kitchen sink: bleach, washing-up liquid = dish soap, sponges, bin bags = trash bags, pipes, cloths = rags, rubber gloves = gloves, dishwasher tablets, bucket, cleaning spray, bin = trash can, plunger, polish, dustpan, scrubbing brush
  Hangs upside down: bat, sloth, monkey, possum = opossum, spider, acrobat = trapeze artist, gymnast, icicle, stalactite, chrysalis = cocoon, bungee jumper, Spider-Man, dried flowers, washing
  Helps when you’re lost: map, compass, phone, satnav = GPS, signs = signposts, asking someone = directions, stars = North Star, police, landmarks, sun, torch = flashlight, whistle, breadcrumbs, guide
  Other words for “tired”: exhausted, sleepy, weary, shattered, worn out, knackered, drowsy, fatigued, beat, drained, pooped, wiped out, bushed, spent
  Breeds of dog: Labrador = Lab, poodle, German shepherd = Alsatian, bulldog, golden retriever = retriever, Dalmatian, beagle, pug, chihuahua, spaniel = cocker spaniel, collie = border collie, dachshund = sausage dog, husky, greyhound, boxer, Great Dane, Rottweiler, corgi, Jack Russell, Doberman, St Bernard = Saint Bernard, Yorkshire terrier = Yorkie, whippet, shih tzu, basset hound, bloodhound, pit bull, schnauzer

  In a board game box: dice, board, cards, counters = pieces = tokens, rules = instructions, money, timer, spinner, pencil, score pad, tiles, dice cup = shaker, bag
  Loud enough to cover your ears: fireworks, siren, thunder, drill = jackhammer, fire alarm = alarm, concert = rock band, plane = jet, baby crying, explosion = bomb, screaming, gun = gunshot, drums, motorbike = motorcycle, horn
  Seen on a flag: stars, stripes, cross, moon = crescent, sun, maple leaf = leaf, eagle, dragon, circle, skull and crossbones = skull, lion, crown, shield, triangle, Union Jack
  Jobs that need a head for heights: window cleaner = window washer, pilot, roofer, crane driver = crane operator, firefighter = fireman, builder = construction worker, tree surgeon, scaffolder, astronaut, trapeze artist = acrobat, mountain guide = climber, tightrope walker, steeplejack, lineman
  Food you eat with a spoon: soup, cereal, ice cream, yoghurt = yogurt, porridge = oatmeal, custard, jelly = jello, rice pudding, boiled egg, stew, trifle, mousse, grapefruit, fruit salad, curry, baby food, crumble, rice, sorbet, chilli = chili, kiwi, honey, risotto, apple sauce, tiramisu, melon, creme brulee

  Sandwich fillings: ham, cheese, tuna, egg, chicken, jam = jelly, peanut butter, bacon, cucumber, tomato, lettuce, turkey, beef, salmon, pickle
  Soft and fluffy: kitten = cat, pillow, cloud, rabbit = bunny, teddy = teddy bear, cotton wool, towel, blanket, puppy = dog, marshmallow, sheep = lamb, chick, candyfloss = cotton candy, slippers, feathers
  Lurking in a swamp: alligator, crocodile, frog, snake, mosquitoes, Shrek = ogre, leeches, monster, toad, mud, turtle, eel, quicksand, fish
  A parrot might say this: hello, pretty Polly, Polly wants a cracker, who’s a pretty boy = pretty boy, pieces of eight, goodbye = bye, swear words, squawk, shut up, ahoy, I love you, good morning
  Maths words: add = addition, subtract = take away = subtraction, multiply = multiplication, divide = division, plus, minus, equals, fraction, sum, algebra, number, decimal, percentage = percent, angle, equation, geometry, square root, area, average = mean, graph, pi, prime, odd, even, radius, ratio, volume, perimeter

  Cluttering up the garage: bikes = bicycles, tools, boxes, paint = paint tins, lawnmower = mower, ladder, car, tyres = tires, old furniture, toys, camping gear = tent, freezer, golf clubs, Christmas decorations
  Ways to tell the time: clock, watch, phone, sundial, sun, hourglass = egg timer, ask someone, computer, church bells, radio, stars, oven, TV = television, cockerel = rooster
  Animals with a bad reputation: shark, snake, rat, wolf, spider, wasp, fox, skunk, hyena, crocodile, mosquito, bat, vulture, seagull, pit bull
  In a witch’s cauldron: frog, eye of newt = newt, spiders, bat wings = bat, toad, eyeballs, snake, rat tails = rat, potion, blood, toadstools = mushrooms, bones, worms, hair, slime
  Seen at a birthday party: cake, balloons, presents = gifts, candles, cards, party hats = hats, games, friends = guests, music, banner, party bags = goody bags, ice cream, clown, streamers, sweets = candy, sandwiches, pinata, jelly = jello, bouncy castle = bounce house, dancing, pizza, paper plates, drinks, party poppers, confetti, magician, wrapping paper

  Worn on your feet: socks, shoes, boots, slippers, sandals, trainers = sneakers, flip-flops, high heels = heels, wellies = wellingtons = rain boots, skates, clogs, flippers, skis, tights
  Squishy things: marshmallow, sponge, jelly = jello, pillow, stress ball, slime, mud, dough, banana, slug, tummy = belly, cushion, tomato, teddy = teddy bear
  Keeps the rain off: umbrella = brolly, raincoat = mac = coat, roof, hood, hat, tent, tree, poncho, bus shelter = shelter, car, wellies = rain boots, awning, tarpaulin = tarp, newspaper
  What makes you blush: compliments, embarrassment, your crush, falling over = tripping, kiss, farting, public speaking, mistakes, lying, rude jokes, flirting, being naked, wine, your parents
  Against the law: stealing = theft, murder, speeding, burglary, fraud, drink-driving = drunk driving, arson, kidnapping, robbery, shoplifting, vandalism, assault, littering, trespassing, blackmail, smuggling, forgery, drug dealing = drugs, bribery, tax evasion, graffiti, hacking, piracy, poaching, treason, jaywalking, perjury

  Kinds of nut: peanut, walnut, almond, cashew, hazelnut, Brazil = Brazil nut, pistachio, pecan, macadamia, chestnut, coconut, pine nut, acorn
  Smaller than a pea: ant, grain of rice = rice, grain of sand = sand, atom, seed, flea, germ = bacteria, crumb, dust, pinhead, salt, lentil, bead, cell, freckle
  At the cinema: popcorn, screen, seats, film = movie, tickets, drinks, trailers, sweets = candy, projector, ice cream, adverts = ads, nachos, 3D glasses, usher, hot dogs
  Names for a dog: Rex, Max, Rover, Buddy, Spot, Fido, Bella, Charlie, Lucky, Buster, Daisy, Luna, Patch, Molly
  Superheroes: Superman, Batman, Spider-Man, Wonder Woman, Iron Man, Hulk = Incredible Hulk, Captain America, Thor, Flash, Aquaman, Black Panther, Black Widow, Wolverine, Ant-Man, Robin, Green Lantern, Supergirl, Captain Marvel, Doctor Strange = Dr Strange, Deadpool, Hawkeye, Batgirl, Catwoman, Mr Incredible, Elastigirl, Storm, Daredevil

  Patterns on pyjamas: stripes, spots = dots = polka dots, stars, checks = tartan = plaid, hearts, flowers, teddy bears = bears, dinosaurs, moons, sheep, clouds, cats, unicorns, rockets
  Things you blow up: balloon, airbed = air mattress, beach ball, tyre = tire, bomb, paddling pool, armbands = water wings, bouncy castle = bounce house, rubber ring, dynamite, dinghy = raft, bubble gum, football, photo, lilo = pool float
  Vehicles with flashing lights: police car, ambulance, fire engine = fire truck, tow truck = breakdown truck, bin lorry = garbage truck, plane = aeroplane = airplane, tractor, school bus, snowplough = snowplow, helicopter, lifeboat, bike = bicycle, forklift, UFO
  Gives you butterflies: exam = test, first date = date, public speaking = speech, job interview = interview, roller coaster, love = crush, going on stage = performing, flying, first day, driving test, wedding, dentist, kiss, race
  Out in space: stars, moon, sun, planets, Mars, comet, asteroid, black hole, satellite, astronaut, rocket = spaceship, galaxy, Jupiter, Saturn, Venus, meteor, aliens, space station = ISS, Earth, Pluto, Mercury, Neptune, Uranus, Milky Way, nebula, space junk, telescope, supernova

  In the bakery window: bread = loaves, cakes, doughnuts = donuts, croissants, buns, cupcakes, pies, biscuits = cookies, eclairs, baguettes, muffins, sausage rolls, tarts, gingerbread men, scones
  Blows away in the wind: leaves, hat, paper, kite, umbrella, balloon, plastic bag, feather, dandelion = dandelion seeds, washing = laundry, sand, litter = rubbish = trash, dust, tent, wig
  Terrible choices of pet: lion, crocodile, shark, tiger, elephant, snake, skunk, bear, tarantula = spider, giraffe, scorpion, hippo, porcupine, whale, wasp
  Said on opening an awful gift: thank you = thanks, you shouldn’t have, just what I wanted = just what I always wanted, how lovely = lovely, what is it, I love it, oh, wow, interesting, how thoughtful, is there a receipt, it’s the thought that counts, how unusual
  Kinds of music: pop, rock, jazz, classical, country, rap, hip-hop, blues, reggae, heavy metal = metal, folk, opera, punk, disco, soul, R&B = rhythm and blues, techno, dance, gospel, indie, funk, house, K-pop, rock and roll, swing, ska, grunge, salsa

  Where the dust gathers: under the bed, shelves, TV = television, corners, windowsill, skirting boards = baseboards, behind the sofa = under the couch, top of the wardrobe, attic = loft, books, lampshade, blinds, picture frames, ceiling fan, ornaments
  Shaped like a cube: dice, ice cube = ice, sugar lump = sugar cube = sugar, box, puzzle cube, stock cube = bouillon cube, building block = block, fudge, crouton, room, footstool, cheese, safe
  Apes and monkeys: gorilla, chimpanzee = chimp, orangutan, baboon, gibbon, spider monkey, howler monkey, macaque, capuchin, marmoset, bonobo, mandrill, King Kong
  Stand-ins for a microphone: hairbrush = brush, wooden spoon = spoon, banana, bottle, remote = remote control, shower head, broom = mop, pen, fist = hand, cucumber, torch = flashlight, deodorant, toothbrush, carrot
  Food you can slice: bread, cake, cheese, pizza, ham, tomato, cucumber, apple, onion, pie, lemon, melon = watermelon, banana, potato, carrot, beef, turkey, salami, pineapple, mushroom, bacon, orange, chicken, egg, pepper, avocado, quiche, strawberry

  What a potato can become: chips = fries = french fries, mash = mashed potato, crisps = potato chips, baked potato = jacket potato, roast potato = roasties, hash brown, wedges, potato salad, soup, vodka, gnocchi, waffle, croquette, stamp
  Soaks up water: sponge, towel, kitchen roll = paper towel, mop, cloth, soil = earth, tissue, nappy = diaper, plants = roots, rice, cotton wool, sand, bread, carpet
  Inside a cave: bats, stalactites, stalagmites, darkness = dark, rocks, bear, water = pool, paintings, echo, spiders, caveman, crystals, treasure, bones, dragon
  Famous bears: Winnie the Pooh = Pooh, Paddington, Yogi = Yogi Bear, Baloo, Rupert, Smokey, Fozzie, Three Bears, Boo-Boo, Ted, Po = Kung Fu Panda, Pudsey
  Parts of your head: eyes, nose, mouth, ears, hair, chin, cheeks, lips, teeth, tongue, forehead, eyebrows, eyelashes = lashes, brain, skull, jaw, nostrils, eyelids, scalp, gums, temples, earlobes, beard, pupils, dimples, moustache = mustache, eardrums, freckles

  In a wallet: money = cash = notes, credit card = bank card = debit card, coins = change, driving licence = driver’s license, photo, receipts, ID = ID card, loyalty card, tickets, stamps, business card, library card, bus pass, vouchers = coupons
  Falls from the sky: rain, snow, hail, sleet, meteor = meteorite, bird poo = bird poop, leaves, skydiver = parachutist, lightning, shooting star, feathers, ash, bombs, satellite
  Seen from a train window: fields, trees, cows, houses, sheep, stations, tunnel, bridges, cars, other trains, river, hills = mountains, graffiti, tracks, sea
  Ways to cheer someone up: hug = cuddle, joke = tell a joke, chocolate, flowers, present = gift, cake, cup of tea = tea, smile, listen, sing, compliment, tickle, phone call, funny film, ice cream
  Done with your mouth: eat, talk = speak, kiss, drink, sing, smile, whistle, chew, bite, breathe, yawn, shout, lick, blow, spit, laugh, suck, whisper, cough, taste, swallow, hum, burp, gargle, pout, scream, sip, slurp

  At the back of the freezer: peas, ice cream, ice = ice cubes, fish fingers = fish sticks, leftovers, bread, chips = fries = french fries, meat, chicken, pizza, ice lollies = popsicles, berries, soup, sausages, frost
  Sticky things: glue, honey, tape = sellotape, chewing gum = gum, syrup = treacle, jam, toffee, stickers, stamps, tar, sap, cobweb = spider web, fingers, lollipop, slime
  Jobs that dogs do: guide dog = guiding the blind, police dog, sheepdog = herding, guard dog = guarding, sniffer dog = sniffing, rescue = search and rescue, pulling sleds = sled dog, hunting, therapy dog, racing, fetching, acting, hearing dog, finding truffles
  A knight’s shopping list: sword, armour = armor, shield, horse, helmet, lance, chain mail, polish, saddle, boots, gauntlets = gloves, hay = oats, mace, oil, castle
  Has buttons to press: remote = remote control, phone, keyboard, lift = elevator, calculator, microwave, game controller = controller, doorbell, washing machine, cash machine = ATM, TV = television, radio, camera, mouse, vending machine, dishwasher, car, alarm clock, oven, printer, till = cash register, crossing = crosswalk, watch, accordion, blender, coffee machine, toilet

  What the puppy chewed: slippers, shoes, socks, sofa = couch = settee, homework, table leg = chair leg, toy, bone, remote = remote control, cushion = pillow, ball, newspaper, carpet = rug, cables = wires, lead = leash
  Shake before use: ketchup, medicine, salad dressing = dressing, juice = orange juice, spray paint = paint, milkshake, deodorant, nail varnish = nail polish, hairspray, dice, cocktail, whipped cream, inhaler, snow globe, maracas
  Ways to pass a long journey: read = book, sleep = nap, music, I spy, watch a film = movie, eat = snacks, talk = chat, sing, video games, look out of the window, podcast, puzzles = crossword, audiobook, cards, draw
  Practical jokes: whoopee cushion, bucket over the door, fake spider, salt in the sugar, cling film on the toilet, kick me sign, knock and run = ding dong ditch, prank call, fake poo, itching powder, stink bomb, tying shoelaces together, hand buzzer, squirting flower
  Metals and gemstones: gold, silver, diamond, ruby, iron, emerald, copper, sapphire, steel, bronze, platinum, aluminium = aluminum, tin, lead, brass, amethyst, pearl, zinc, opal, titanium, topaz, jade, nickel, mercury, garnet, quartz, amber, turquoise

  In a burger: beef = patty = meat, cheese, lettuce, tomato, onion, pickle = gherkin, bun, ketchup, bacon, mayonnaise = mayo, mustard, chicken, relish, egg
  Has a hook: Captain Hook = pirate, fishing rod = fishing line, coat hanger = hanger, crane, coat rack, bra, tow truck, door, picture, curtain, crochet, earring, song, boxer
  In a waiting room: chairs = seats, magazines, patients = people, receptionist, clock, TV = television, toys, posters, plant, water cooler, fish tank, leaflets, table, coughing
  Ways to stop a vampire: garlic, stake = wooden stake, sunlight = sun = daylight, cross = crucifix, holy water, silver, fire, beheading, don’t invite it in, mirror, running water, Bible
  Seen at Christmas: tree = Christmas tree, presents = gifts, Santa = Father Christmas, lights = fairy lights, tinsel, turkey, stockings, reindeer, snow, baubles = ornaments, star, cards, crackers, holly, mistletoe, elves, wreath, snowman, angel, mince pies, candy canes, sleigh, carol singers, nativity, Christmas pudding, Advent calendar, wrapping paper, gingerbread

  Needs batteries: remote = remote control, torch = flashlight, toys, clock, smoke alarm = smoke detector, watch, phone, car, game controller = controller, radio, mouse, toothbrush, calculator, hearing aid, camera
  Sinks like a stone: anchor, brick, rock, coin, Titanic, keys, lead, iron, phone, bowling ball, gold, car, hammer, cannonball
  Under the circus big top: clown, acrobat, trapeze, ringmaster, elephant, lion, juggler, tightrope, horse, audience, popcorn, strongman, unicycle, fire-eater
  Cures for hiccups: hold your breath, drink water = water, fright = scare = shock, drink upside down = drink backwards, sugar, paper bag, lemon, stand on your head, vinegar, wait, pinch your nose, peanut butter
  Clothes: shirt, trousers = pants, T-shirt, dress, skirt, socks, jumper = sweater, jeans, coat, shorts, jacket, hoodie, underwear, blouse, cardigan, suit, tie, pyjamas = pajamas, vest, leggings, tights, bra, scarf, waistcoat, dungarees = overalls, swimsuit, tracksuit, dressing gown = robe, kilt

  In the fridge door: milk, ketchup, juice = orange juice, eggs, butter, mayonnaise = mayo, wine, mustard, jam, salad dressing, water, pickles, cheese, beer
  Sparkly things: diamonds, glitter, stars, sequins, tinsel, jewellery = jewelry, fireworks, disco ball, sparklers, champagne, crystal, eyes, frost, tiara, fairy lights
  Crops in a field: wheat, corn = maize, barley, potatoes, oats, rice, sunflowers, rapeseed = canola, cabbages, carrots, cotton, soya = soybeans, sugar cane, strawberries
  Bad things to juggle: knives, eggs, chainsaws, fire = flaming torches, babies, glasses, cacti, cats, bowling balls, grenades = bombs, hedgehogs, plates, water balloons, bricks
  Anything with wheels: car, bike = bicycle, bus, lorry = truck, train, skateboard, scooter, motorbike = motorcycle, roller skates, wheelchair, pram = stroller = pushchair, shopping trolley = shopping cart, van, tractor, wheelbarrow, suitcase, plane = aeroplane = airplane, tricycle, unicycle, taxi, wheelie bin, office chair, lawnmower, caravan, tram, wagon, go-kart, ambulance

  Kinds of brush: toothbrush, hairbrush, paintbrush, toilet brush, scrubbing brush, nail brush, make-up brush, broom = sweeping brush, shoe brush, pastry brush, clothes brush, shaving brush, washing-up brush = dish brush, wire brush
  Flat as a pancake: paper, table, floor, pizza, tyre = tire = flat tyre, tortilla, mirror, TV = screen, Netherlands = Holland, roadkill, road, coin, plate, rug = mat, ironing board
  Animals with a sting or a bite: bee, wasp, snake, mosquito, scorpion, jellyfish, spider, dog, shark, ant, hornet, stingray, crocodile, flea, tick
  Clues at a crime scene: fingerprints, blood, footprints, weapon, hair, DNA, body, broken glass, knife, bullet, note, tyre tracks = tire tracks, CCTV, cigarette, glove
  Words from football: goal, penalty, referee = ref, goalkeeper = goalie = keeper, offside, corner, foul, kick, tackle, pass, striker, header, free kick, red card, yellow card, pitch = field, defender, half-time, throw-in, substitute = sub, dribble, net, save, midfielder, kick-off, hat-trick, touchdown, quarterback

  Kitchen gadgets: blender, toaster, tin opener = can opener, whisk, peeler, kettle, mixer, microwave, air fryer, grater, garlic press, food processor, corkscrew, coffee machine = coffee maker, juicer
  Goes off with a bang: firework, gun, balloon, bomb, cracker = Christmas cracker, party popper, cannon, champagne = cork, dynamite, thunder, tyre = tire, door, grenade, exhaust
  Seas and oceans: Pacific, Atlantic, Indian = Indian Ocean, Mediterranean = Med, Arctic, Red Sea, Dead Sea, Black Sea, North Sea, Caribbean, Baltic, Southern = Antarctic, Caspian, Irish Sea, Adriatic
  Jobs that get you filthy: farmer, miner = coal miner, mechanic, bin man = garbage collector, plumber, chimney sweep, gardener, builder = construction worker, sewer worker, painter, vet, zookeeper, butcher, potter
  Words that end in X: box, fox, six, mix, fix, wax, tax, ox, relax, max, flex, index, complex, sphinx, lynx, fax, hoax, jinx, prefix, climax, appendix, chickenpox = pox, phoenix, matrix, reflex, vex, coax, paradox

  Drinks for a cold day: hot chocolate = cocoa, tea, coffee, soup, mulled wine, warm milk = hot milk, whisky = whiskey, hot toddy, cider = mulled cider, latte, brandy, chai, eggnog, honey and lemon
  Covered in wrinkles: old people = grandparents, elephant, raisin, prune, shirt = clothes, pug, fingers after a bath = fingers, sheets, walnut, brain, tortoise, bulldog, crumpled paper, forehead
  Animals you can ride: horse, camel, elephant, donkey, pony, ostrich, bull, mule, dolphin, yak, llama, reindeer, buffalo, dragon
  How stories end: happily ever after = happy ending, the end, wedding = marriage, death, cliffhanger, twist, it was all a dream = dream, kiss, villain is beaten, going home, to be continued, sadly = tragedy, moral, mystery solved
  Worn above the shoulders: hat, glasses = spectacles, earrings, cap, scarf, helmet, necklace, sunglasses, crown, headband, mask, wig, tiara, make-up, headphones, beanie, lipstick, hair clip, veil, earmuffs, hood, turban, goggles, hearing aid, beret, balaclava, contact lenses, hijab = headscarf, bandana

  Under the bed: dust, monster, shoes, socks, boxes, toys, suitcase, books, slippers, cat, spiders, clothes, money, tissues
  Crunchy things: crisps = potato chips, carrots, apples, nuts, cereal = cornflakes, toast, celery, leaves, biscuits = cookies, crackers, gravel, snow, popcorn, ice
  At the swimming pool: water, lifeguard, diving board, goggles, towels, slide, chlorine, floats, swimmers, changing rooms, lockers, lanes, swimsuits, showers, armbands = water wings
  Promises we make to ourselves: exercise more = get fit = go to the gym, lose weight = diet, eat healthily = eat better, save money, go to bed earlier = sleep more, read more, stop smoking, drink less, be kinder, less screen time, be tidy, learn a language, travel, be on time
  Things you can open: door, window, box, book, jar, can = tin, bottle, present = gift, envelope = letter, eyes, mouth, gate, drawer, curtains, bag, umbrella, fridge, cupboard, bank account, shop, suitcase, safe, email, laptop, lock, mind, wallet, zip = zipper

  Needed for a new baby: nappies = diapers, cot = crib, bottle, pram = stroller = pushchair, clothes, milk = formula, dummy = pacifier, wipes, blanket, car seat, bib, toys, baby monitor, high chair
  Made of gold: ring, necklace, medal, crown, coin, bar = ingot, watch, earrings, tooth, bracelet, trophy, nugget, chain, statue
  Creatures that lay eggs: chicken = hen, duck, snake, turtle, crocodile, fish, frog, ostrich, platypus, goose, penguin, lizard, dinosaur, spider, butterfly
  A spy’s gadgets: hidden camera = camera, watch, pen = exploding pen, gun, bug = listening device, invisible ink, binoculars, car, tracker, night-vision goggles, earpiece, laser, disguise, grappling hook, lock pick
  Countries ending in “ia”: Australia, India, Russia, Austria, Nigeria, Romania, Bulgaria, Croatia, Indonesia, Malaysia, Colombia, Bolivia, Ethiopia, Algeria, Tunisia, Albania, Serbia, Syria, Estonia, Latvia, Lithuania, Slovakia, Slovenia, Saudi Arabia, Tanzania, Zambia, Mongolia, Cambodia, Georgia, Somalia, Namibia, Armenia

  Better with melted cheese: pizza, toast, pasta = macaroni, burger, nachos, baked potato = jacket potato, chips = fries = french fries, sandwich = toastie, cauliflower, lasagne = lasagna, omelette = omelet, broccoli, garlic bread, beans
  Glows in the dark: glow stick, stars, firefly, moon, glow-worm, cat’s eyes, watch, night light, phone, jellyfish, stickers, fire = embers, neon sign, exit sign
  At a fire station: fire engine = fire truck, firefighters = firemen, pole, hose, ladder, helmets, alarm = bell, boots, axe = ax, siren, uniforms, extinguisher, Dalmatian, beds
  Stops for a time machine: dinosaurs = Jurassic, future, ancient Egypt = Egypt, ancient Rome = Romans, Victorian times = Victorians, Middle Ages = medieval times, sixties = 1960s, Stone Age, Wild West, ancient Greece, my childhood, moon landing, Tudors, eighties = 1980s, Vikings
  Tools: hammer, screwdriver, saw, drill, spanner = wrench, pliers, chisel, tape measure, spade = shovel, axe = ax, spirit level = level, file, rake, mallet, sander, knife, crowbar, clamp, plane, Allen key = hex key, trowel, chainsaw, hoe, vice = vise, scissors, pickaxe, wire cutters, shears

  In a make-up bag: lipstick, mascara, eyeshadow, foundation, blusher = blush, eyeliner, brushes, mirror, powder, concealer, lip gloss, tweezers, nail varnish = nail polish, sponge
  Light as a feather: air, paper, leaf, balloon, bubble, snowflake, cloud, tissue, cotton wool, dust, butterfly, hair, candyfloss = cotton candy, petal, cobweb
  Rainy-day outings: cinema = movies, museum, bowling, shopping = mall, swimming, library, aquarium, soft play, cafe, art gallery = gallery, ice skating, theatre = theater, arcade, trampoline park
  What a pirate says: arr = arrr = argh, ahoy = ahoy there, shiver me timbers, walk the plank, aye aye = aye aye captain, yo ho ho, me hearties, matey, land ho = land ahoy, avast, pieces of eight, X marks the spot, landlubber
  Computer words: mouse, keyboard, screen = monitor, laptop, internet, email, download, software, file, password, virus, wifi, website, hard drive, memory, printer, app, click, byte, cursor, delete, save, code, browser, crash, folder, USB, login, cloud

  Makeshift bookmarks: receipt, scrap of paper = paper, ticket, pencil = pen, tissue, photo, envelope, postcard, ribbon, leaf, folded corner, sweet wrapper = wrapper, playing card, banknote = money, finger
  Starts out as milk: cheese, butter, yoghurt = yogurt, ice cream, cream, milkshake, custard, chocolate, sour cream, rice pudding, latte, kefir, fudge
  Countries with cold winters: Canada, Russia, Norway, Iceland, Finland, Sweden, Greenland, Switzerland, Scotland, USA = America = United States, Poland, Denmark, Mongolia, Austria
  What a cowboy can’t do without: horse, hat, boots, lasso = rope, gun = pistol, saddle, spurs, cows = cattle, bandana, chaps, beans, jeans, holster, campfire
  Units of measurement: metre = meter, inch, centimetre = centimeter = cm, mile, foot, kilogram = kilo = kg, gram, litre = liter, kilometre = kilometer = km, pound, ounce, yard, pint, millimetre = millimeter = mm, gallon, ton = tonne, stone, second, hour, minute, degree, millilitre = milliliter = ml, cup, teaspoon, acre, watt, volt, light year

  On a restaurant table: menu, salt, pepper, napkins = serviettes, cutlery = silverware, candle, glasses, plates, tablecloth, flowers, bread, water, wine, ketchup, bill = check
  Has a long neck: giraffe, swan, ostrich, flamingo, bottle, guitar, llama, goose, diplodocus = brontosaurus = dinosaur, emu, camel, heron, vase, Loch Ness Monster = Nessie
  In a packed stadium: fans = crowd = supporters, players, seats, cheering, flags, pitch = field, referee, scoreboard, hot dogs, floodlights, chanting = singing, scarves, Mexican wave = wave, big screen, mascot
  Ways to say sorry: flowers, I apologise = I apologize = apologies, hug, card, chocolates, my bad, forgive me, letter = note, present = gift, pardon = pardon me, excuse me, oops, my fault, kiss
  Fruits: apple, banana, orange, pear, strawberry, grape, pineapple, mango, peach, lemon, cherry, watermelon, plum, kiwi, raspberry, blueberry, melon, lime, grapefruit, apricot, blackberry, coconut, papaya, pomegranate, fig, tangerine, nectarine, passion fruit, lychee, date

  Kinds of soup: tomato, chicken, vegetable, mushroom, leek and potato, minestrone, onion = French onion, pea = pea and ham, lentil, pumpkin, carrot, noodle = chicken noodle, oxtail, chowder, miso
  Wobbly things: jelly = jello, tooth = loose tooth, table, belly = tummy, chair, toddler, ladder, bike = bicycle, legs = knees, bottom = bum, rope bridge = bridge, custard, spinning top, wheel
  Out and about at night: owl, bat, fox, badger, hedgehog, cat, moth, burglar, raccoon, mouse, police, wolf, vampire, rat
  Signs of getting old: grey hair = gray hair, wrinkles, forgetfulness = forgetting things = memory loss, going bald = baldness, aches = aches and pains, glasses = bad eyesight, deafness = hearing loss, bad back, walking stick = cane, naps, false teeth = dentures, early nights, creaky knees, grumpiness
  Languages: English, French, Spanish, German, Italian, Chinese = Mandarin, Japanese, Russian, Portuguese, Arabic, Dutch, Greek, Hindi, Polish, Korean, Swedish, Welsh, Latin, Turkish, Danish, Norwegian, Irish, Hebrew, Urdu, Swahili, Thai, Finnish, sign language, Vietnamese, Punjabi

  Flavours of jam: strawberry, raspberry, apricot, blackcurrant, blackberry, plum, cherry, blueberry, grape, peach, fig, gooseberry, rhubarb, orange = marmalade
  You sprinkle it: salt, sugar, pepper, cheese = parmesan, hundreds and thousands = sprinkles, glitter, water, herbs, flour, cinnamon, confetti, seeds, fairy dust, cocoa = chocolate
  At the vet’s: dogs, cats, vet, rabbits, injections = needles, cages, medicine, table, cone, pet carrier, nurse, scales, owners, hamsters, treats
  Talent show acts: singer = singing, dancer = dancing, magician = magic, comedian = comedy, juggler = juggling, dog act = dog tricks, ventriloquist, acrobat = acrobatics, band, pianist = piano, impressionist = impressions, choir, gymnast = gymnastics, fire-eater
  Musical instruments: piano, guitar, drums, violin, flute, trumpet, saxophone = sax, clarinet, cello, recorder, trombone, harp, triangle, oboe, tuba, xylophone, banjo, ukulele, harmonica, organ, bagpipes, tambourine, accordion, double bass, keyboard, French horn, viola, bassoon, cymbals

  Food you have to peel: banana, orange, potato, carrot, onion, egg = boiled egg, garlic, apple, prawn = shrimp, mango, pineapple, kiwi, satsuma = tangerine = mandarin, avocado, grapefruit
  Comes in pairs: socks, shoes, gloves, earrings, eyes, twins, trousers = pants, ears, glasses, scissors, chopsticks, hands, skis, feet
  Animals that climb trees: monkey, squirrel, cat, koala, sloth, bear, leopard, snake, panda, raccoon, orangutan, lemur, possum, lizard
  What a snowman dreads: sun = sunshine, spring, rain, fire, summer, hairdryer, dogs, melting = thaw, children = kids, salt, rabbits, radiator = heater, hot drinks, snowplough = snowplow
  Things you can break: glass, window, heart, bone, promise, plate, egg, record, law, rules, leg, arm, mirror, vase, phone, cup = mug, habit, silence, ice, news, nail, tooth, stick, code, spell, toy, pencil, wind

  In a jewellery box: ring, necklace, earrings, bracelet, brooch, watch, pearls, diamonds, chain, locket, ballerina, cufflinks, mirror, anklet
  Makes your eyes water: onions, crying = sadness, smoke, wind, chilli = chili = spicy food, laughing, hay fever = pollen, sad film = sad movie, dust, pain, yawning, soap = shampoo, mustard, sneezing
  In a prison: cells, bars, guards = warders, prisoners = inmates, keys, bunks = beds, handcuffs, uniforms, barbed wire, toilet, walls, exercise yard = yard, visitors, bad food, cameras
  What a clown wears: red nose = nose, big shoes = shoes, wig, make-up = face paint, bow tie, baggy trousers = baggy pants, hat, squirting flower = flower, braces = suspenders, gloves, ruff, smile, stripy socks
  Places to spend the night: hotel, tent, home, bed and breakfast = B&B, motel, hostel, caravan = trailer, friend’s house, car, cabin, camper van = RV = motorhome, hospital, cottage, boat, sleeper train = train, prison = jail, airport, sofa = couch, inn, castle, treehouse, igloo, cave, park bench, barn, beach, plane

  Sitting on a windowsill: plant = pot plant, cat, vase, photo = photo frame, flowers, candle, ornament, dust, bird, herbs, dead fly = fly, cactus, books, pie, clock
  Things that roar: lion, tiger, engine, dinosaur, crowd, fire, bear, dragon, sea = waves, thunder, motorbike = motorcycle, wind, jet = plane, waterfall
  Sports with a bat or racket: tennis, cricket, baseball, badminton, table tennis = ping-pong, squash, rounders, softball, pickleball, racquetball, padel, T-ball
  What your dog is thinking: food = feed me, walk = walkies, squirrel, ball = throw the ball, I love you, treats, cat, play = play with me, sleep = nap, belly rub, bone, postman = mailman, where are you going, what’s that smell
  Shapes and symbols: circle, square, triangle, rectangle, star, heart, diamond, oval, hexagon, pentagon, octagon, cross, arrow, cube, sphere, crescent, cone, cylinder, pyramid, rhombus, spiral, plus sign = plus, question mark, tick = check mark, hash = hashtag, semicircle, trapezium = trapezoid, ampersand

  Midnight snacks: cheese, biscuits = cookies, toast, cereal, chocolate, crisps = potato chips, ice cream, sandwich, pizza = cold pizza, cake, leftovers, crackers, popcorn, milk, banana
  Takes two people to use: seesaw = teeter-totter, tandem = tandem bike, walkie-talkies, phone = telephone, chessboard = chess, tennis court = tennis, stretcher, two-man saw = saw, canoe = kayak, skipping rope = jump rope, ping-pong table, Christmas cracker = cracker, pantomime horse, wishbone
  For decorating a sandcastle: shells = seashells, flag, seaweed, pebbles = stones, feathers, sticks = driftwood, moat, starfish, sea glass, crab, lolly sticks = popsicle sticks, windmill = pinwheel, bottle tops
  Heard from the back seat: are we there yet = are we nearly there yet, I need the toilet = I need a wee = I need to pee, I’m hungry, I feel sick, I’m bored, slow down, he hit me = she hit me, snoring, singing, arguing = fighting, crying, turn it up, I spy, wrong way
  Money can’t buy it: love, happiness, health, time, friends = friendship, family, respect, peace, trust, manners, luck, youth, talent, wisdom, memories, life, common sense, kindness, good weather = sunshine, class, loyalty, sleep, patience, sense of humour = sense of humor, hope, courage

  Stuck on the fridge: magnets, photos, drawings, shopping list = grocery list, calendar, notes, postcards, invitations, bills, letters, recipes, takeaway menu = menu, timetable = schedule, stickers
  Bright yellow: sun, banana, lemon, sunflower, daffodil, egg yolk = yolk, rubber duck, chick, canary, buttercup, sweetcorn = corn, taxi, school bus, custard, highlighter
  Around the campfire: marshmallows, songs = singing, guitar, stories = ghost stories, logs = wood, smoke, friends, tents, blankets, sausages, s’mores, chairs, hot chocolate = cocoa, scouts, mosquitoes
  Tricks to teach a pet: sit, roll over, fetch, stay, shake hands = paw = shake, play dead, lie down, beg, speak = talk, jump, high five, heel, spin, come
  In, on and other words for where: under, over, above, below, behind, beside, next to, between, inside, outside, near, in front, up, down, beneath, underneath, here, there, left, right, opposite, around, by, at, through, across, among, beyond

  Better dipped in chocolate: strawberries, marshmallows, banana, biscuits = cookies, nuts, raisins, pretzels, churros, apple, cherries, ice cream, orange, doughnuts = donuts, honeycomb, ginger
  Drips or leaks: tap = faucet, roof, nose, pipe, candle, ice cream, shower, bucket, pen, paint, boat, gutter, icicle, nappy = diaper, hose
  How to spot a tourist: camera, map, backpack = rucksack, selfies = taking photos, sunburn, accent, hat = sun hat, guidebook, shorts, socks and sandals, looking lost, bumbag = fanny pack, suitcase, souvenir T-shirt
  At a sleepover: pyjamas = pajamas = PJs, sleeping bags, films = movies, pillow fight, midnight feast = snacks, friends, pizza, popcorn, games, ghost stories, no sleep = staying up late, giggling, gossip = secrets, truth or dare, makeovers
  Found in a fairy tale: princess, prince, witch, castle, dragon, fairy, king, queen, giant, wolf, frog, forest = woods, stepmother, wand, dwarf, spell, tower, glass slipper, fairy godmother, troll, apple, mirror, beanstalk, knight, pumpkin, gingerbread house, spinning wheel, elf, happy ending

  In the junk drawer: batteries, rubber bands = elastic bands, pens, keys, string, tape, scissors, cables = chargers, paper clips, screws, takeaway menus = menus, candles, coins, matches, torch = flashlight
  Perfectly round: ball, circle, wheel, coin, moon = full moon, plate, marble, bubble, sun, ring, clock, pizza, globe, CD, orange
  Birds that can swim: duck, swan, penguin, goose, seagull = gull, pelican, puffin, moorhen, cormorant, coot, flamingo, albatross, loon, grebe
  Common fears: spiders, heights, the dark = darkness, snakes, flying, death = dying, small spaces = claustrophobia, clowns, public speaking, needles = injections, dentist, water = drowning, mice, dogs, thunder
  Actions in a recipe: stir, mix, chop, bake, boil, whisk, fry, pour, slice, add, beat, peel, grate, simmer, roast, fold, knead, season, dice, sieve = sift, melt, grill = broil, blend, drain, mash, roll, serve, weigh, steam, sprinkle

  Too spicy for some: chilli = chili, curry, jalapenos, wasabi, hot sauce, mustard, vindaloo, pepper, horseradish, salsa, ginger, hot wings = wings, kimchi, pepperoni
  Swings to and fro: swing, pendulum, hammock, monkey, trapeze, door, gate, tail, rocking chair, bell, rope, arms, Tarzan, wrecking ball, metronome
  Cities for a romantic trip: Paris, Venice, Rome, New York, Florence, Prague, Vienna, London, Barcelona, Amsterdam, Verona, Bruges, Lisbon, Kyoto
  Ways to decide who goes first: toss a coin = coin toss = flip a coin, rock paper scissors, roll a dice = dice, youngest, draw straws = short straw, oldest, eeny meeny = eeny meeny miny moe, alphabetical order, cut the cards = highest card, names in a hat, vote, ladies first, race, next birthday
  Made of wood: table, chair, door, pencil, floor, fence, bed, spoon, shed, guitar, boat, bench, wardrobe, desk, shelf, bat, matches, violin, chopping board = cutting board, barrel, log cabin = cabin, toothpick, picture frame, ladder, chopsticks, Pinocchio, rolling pin, clogs

  Jobs for the plumber: leak = leaking pipe, blocked toilet = toilet, dripping tap = tap = faucet, burst pipe, blocked drain = drain, boiler = water heater, blocked sink = sink, shower, radiator, washing machine, new bath = bath, dishwasher, flood
  Gets in a tangle: hair, headphones = earphones, wool = yarn, Christmas lights = fairy lights, cables = wires, necklace, string, shoelaces = laces, rope, hose, fishing line, kite, spaghetti, coat hangers, dog lead = leash
  What animals give us: milk, eggs, meat, wool, honey, leather, love, fur, feathers, silk, manure, company = companionship, cheese, wax = beeswax, transport
  What noisy neighbours do: loud music = music, parties, argue = fight, DIY = drilling, shout = yell, barking dog = dog, mow the lawn = mowing, play drums = drums, slam doors, stomp, loud TV, rev engines, sing, vacuum
  Birds: robin, eagle, sparrow, pigeon, owl, parrot, blackbird, crow, duck, swan, seagull = gull, penguin, chicken = hen, ostrich, magpie, hawk, flamingo, peacock, goose, dove, woodpecker, hummingbird, swallow, blue tit, turkey, kingfisher, emu, wren, budgie, heron

  Wrapping up for winter: scarf, hat = beanie, gloves, coat, boots, jumper = sweater, socks, mittens, earmuffs, thermals = long johns, blanket, fleece, balaclava, vest
  Spotty or dotty: Dalmatian, ladybird = ladybug, leopard, cheetah, dice, dominoes, teenager, chickenpox, giraffe, toadstool, dress, freckles, measles, bikini
  Unusual places to live: cave, treehouse, boat = houseboat, lighthouse, igloo, windmill, castle, space station = space, van = bus, underground = bunker, tent, submarine, desert island, church, shoe
  Ways to earn pocket money: washing the car = car wash, babysitting, mowing the lawn = mowing, paper round = paper route, washing up = dishes, dog walking, tidying, vacuuming = hoovering, lemonade stand, gardening = weeding, selling toys, taking out the bins = trash, losing a tooth, good grades
  Shout, mumble and other ways to talk: whisper, yell, scream, mutter, chat, murmur, sing, stutter = stammer, cry, gossip, argue, moan, whine, babble, bellow, grumble, lecture, chatter, shriek, ask, rant, lisp, slur, chant, snap, boast, recite, drone

  Spots for a spare key: under the mat = doormat, under a flowerpot = plant pot, with a neighbour = neighbour = neighbor, under a rock = stone, shed, key safe = lockbox, above the door, letterbox = mailbox, garage, car, drawer, under a gnome = gnome, under the bin, wallet
  Has a lid: jar, saucepan = pan = pot, bin = trash can, box, toilet, teapot, bottle, eye, pen, lunchbox, kettle, coffee cup, laptop, coffin, piano
  Spotted on safari: lion, elephant, giraffe, zebra, rhino = rhinoceros, leopard, cheetah, hippo = hippopotamus, buffalo, hyena, antelope, wildebeest = gnu, monkey, crocodile, jeep
  What makes a toddler cry: falling over = falling, hunger = being hungry, tiredness = being tired, being told no = no, bedtime, lost toy, dropped ice cream, wrong cup, sharing, bath time = bath, teething, loud noises, vegetables, mum leaving = mom leaving, injections = shots
  Words for how food tastes: sweet, sour, salty, bitter, spicy, delicious, bland, savoury = savory, yummy, tasty, disgusting, tangy, hot, creamy, rich, fruity, smoky, sharp, tart, burnt, yucky, nutty, cheesy, peppery, umami, fresh, minty, stale

  Served with ice cubes: cola, water, lemonade, whisky = whiskey, gin and tonic = gin, iced tea, cocktail, iced coffee, orange juice = juice, vodka, squash = cordial, punch, sangria, rum
  Purple things: grapes, plum, aubergine = eggplant, lavender, violet, amethyst, bruise, beetroot = beet, red cabbage = cabbage, blackcurrant, lilac, royal robe, blackberry, iris
  Natural disasters: earthquake, tsunami = tidal wave, flood, volcano = eruption, hurricane, tornado = twister, wildfire = forest fire = bushfire, avalanche, drought, landslide = mudslide, blizzard, famine, meteor strike, sinkhole
  What people dream about: flying, falling, being chased, teeth falling out = teeth, being naked, exams = school, monsters, being late, winning the lottery = money, love, holidays = vacations, food, family, work
  Parts of a car: wheel, engine, steering wheel, door, seat, tyre = tire, brakes, windscreen = windshield, boot = trunk, bonnet = hood, mirror, headlights, exhaust, seat belt, wipers, gearstick = gear shift, horn, bumper, clutch, battery, window, indicator = turn signal, accelerator = gas pedal, dashboard, handbrake, radio, airbag, roof, glovebox

  Buttons on a remote control: volume, power = on = off, mute, play, pause, channel, rewind, fast forward, menu, stop, OK = select, record, numbers, back, guide, subtitles
  Made in layers: cake, lasagne = lasagna, onion, trifle, sandwich, rock, burger, pastry, clothes, Earth, plywood, tiramisu, skin, wall, haircut
  Living under a rock: woodlouse = pill bug = slater, worm, ant, beetle, spider, slug, centipede, snail, crab, scorpion, snake, earwig, lizard, toad, millipede
  Ways to celebrate a win: cheer, party, champagne, dance, high five, jump, hug, fist pump = punch the air, lap of honour = victory lap, lift the trophy, meal out = dinner, fireworks, sing, cake, parade
  Foods starting with P: pizza, pasta, potato, peas, pear, peach, pineapple, pie, pancake, popcorn, pork, plum, pepper, peanut, pumpkin, pickle, porridge, prawn, pudding, parsnip, pretzel, pepperoni, pomegranate, papaya, pastry, pistachio, prune, pesto, paella, parsley

  Never put this in a microwave: metal, foil = tin foil, egg, fork, cat = pet, phone, spoon, plastic, can = tin, grapes, battery, aerosol, polystyrene, knife
  Round and round it spins: wheel, spinning top = top, washing machine, Earth, merry-go-round = carousel, fan, roundabout, record, windmill, propeller, Ferris wheel, tornado, ballerina, coin, hamster wheel
  In a courtroom: judge, jury, lawyer = barrister = attorney, witness, gavel = hammer, defendant = accused, wig, dock, evidence, Bible, police, clerk, oath, verdict, robes
  In a villain’s secret lair: henchmen = minions, cat = white cat, shark tank = sharks, laser, trapdoor, computers = screens, big red button = self-destruct button, swivel chair = chair, weapons, bomb, prisoner, map, money = gold, lava, missile
  Where you can find water: sea = ocean, river, lake, tap = faucet, pond, bottle, swimming pool = pool, bath, well, puddle, stream, cloud, toilet, shower, waterfall, fountain, reservoir, kettle, canal, sink, hose, fish tank, spring, oasis, your body, cactus, swamp, radiator

  Painful to step on barefoot: toy brick = building block, glass = broken glass, plug, drawing pin = pin = thumbtack, nail, stones = gravel = pebbles, hot sand, thorn, bee, sea urchin, shells, toy car, hot coals, thistle, splinter
  Comes in a bunch: bananas, grapes, flowers, keys, carrots, balloons, herbs, asparagus, roses, radishes, hair, spring onions = scallions, friends, celery
  Pictures on road signs: arrow, children, deer, car, bike = bicycle, roadworks = man digging, person walking = pedestrian, train, falling rocks, cow, lorry = truck, traffic lights, bend, plane, roundabout
  Jobs with a uniform: police = police officer = policeman, nurse, firefighter = fireman, soldier = army, pilot, chef, postman = mail carrier, flight attendant = cabin crew, sailor = navy, paramedic, doctor, security guard, waiter, bus driver
  Animal parts that people lack: tail, wings, horns, beak = bill, claws, fur, feathers, fins, gills, hooves, trunk, scales, shell, antlers, tusks, paws, whiskers, tentacles, antennae = feelers, pouch, hump, mane, fangs, udder, flippers, sting = stinger, webbed feet, snout

  Better when it’s homemade: bread, cake, soup, biscuits = cookies, jam, pizza, pie, lasagne = lasagna, lemonade, roast dinner, pasta, ice cream, curry, birthday card = card, gravy
  Has strings attached: guitar, puppet = marionette, kite, violin, balloon, yo-yo, harp, apron, tennis racket = racket, piano, tea bag, cello, parachute, hoodie, bow
  On the forest floor: leaves, twigs = sticks, mushrooms = toadstools = fungi, moss, pine cones, acorns, ants, roots, ferns, logs, beetles, mud = soil, pine needles, bluebells, footprints
  Characters who can fly: Superman, Peter Pan, Tinker Bell, Dumbo, Mary Poppins, Iron Man, Harry Potter, Santa = Father Christmas, Wonder Woman, Buzz Lightyear, Thor, Rudolph, Tooth Fairy, Cupid, Aladdin
  Desserts and sweet treats: ice cream, cake, apple pie, cheesecake, brownie, chocolate, trifle, jelly = jello, biscuit = cookie, doughnut = donut, crumble, tiramisu, mousse, cupcake, custard, pancakes, fudge, rice pudding, meringue, pavlova, waffles, eclair, sorbet, sticky toffee pudding, muffin, creme brulee, sundae, profiteroles, fruit salad

  Tastier the next day: curry, pizza, stew = casserole, lasagne = lasagna, chilli = chili, soup, bolognese, Chinese = Chinese food, cake, roast dinner, turkey, trifle, pasta, potato salad
  Rattles when you shake it: baby’s rattle = rattle, maracas, piggy bank = money box, pills = pill bottle, keys, tambourine, dice, matchbox = matches, spray can, rattlesnake, jigsaw, sweets = candy, present, cereal box
  Animals that sleep a lot: sloth, cat, koala, bear, dormouse, lion, dog, bat, hedgehog, panda, hamster, tortoise, owl, snake
  Dream jobs at age six: astronaut, firefighter = fireman, vet, footballer = soccer player, teacher, police officer = police = policeman, doctor, princess, ballerina = dancer, train driver, pop star = singer, pilot, superhero, zookeeper
  Ways to keep fit: running = jogging, swimming, walking, cycling = biking, gym, yoga, weights = weightlifting, dancing, football = soccer, tennis, press-ups = push-ups, sit-ups, Pilates, skipping = jump rope, rowing, hiking, aerobics, boxing, squats, climbing, taking the stairs, star jumps = jumping jacks, stretching, gardening, karate, plank, eating well

  Arrives in the mail: letter, bill, parcel = package, birthday card = card, postcard, junk mail = flyers, magazine, catalogue = catalog, invitation, bank statement, cheque = check, passport, newspaper, tickets, fine
  Leaves a trail: snail, slug, plane = aeroplane = jet, boat = ship, comet, muddy boots = footprints, Hansel and Gretel, ants, rocket, perfume, skis, snake, shooting star, tractor
  Fun on a cruise ship: swimming = pool, eating = buffet, dancing, shows, sunbathing, casino, bingo, karaoke, cocktails = bar, spa, water slide, mini golf, quiz, shuffleboard, cinema = movies
  Costume party favourites: pirate, witch, superhero, vampire = Dracula, ghost, princess, cowboy, clown, cat, Batman, zombie, fairy, Spider-Man, skeleton, Elvis
  Italian food and drink: pizza, spaghetti, lasagne = lasagna, pasta, risotto, tiramisu, gelato = ice cream, ravioli, carbonara, bolognese, mozzarella, parmesan, espresso, cappuccino, pesto, gnocchi, prosecco, focaccia, bruschetta, ciabatta, penne, salami, minestrone, calzone, panna cotta, olive oil, cannelloni, Parma ham = prosciutto, limoncello

  Where the cat shouldn’t sit: keyboard = laptop, table, kitchen counter = worktop, your face = head, cooker = stove = hob, clean washing = laundry, pillow, cot = crib, road, sink, newspaper, bed, car roof, my chair, Christmas tree
  Comes on a roll: toilet paper = loo roll, tape = sticky tape = sellotape, kitchen roll = paper towels, foil = tin foil, wrapping paper, cling film = plastic wrap, wallpaper, carpet, bin bags = trash bags, ribbon, stickers, fabric, film, turf, tickets
  In every child’s drawing: sun, house, tree, flowers, family, clouds, stick people = stick figures, rainbow, grass, sky, dog, birds, smiley face, cat, hearts
  Ways to wake a heavy sleeper: cold water = water, alarm = alarm clock, shake them = shaking, shout = yell, loud music = music, pull off the covers, tickle, open the curtains, bacon, coffee, turn on the light, air horn, jump on the bed, bang pans, kiss
  Titles before a name: Mr = Mister, Mrs, Miss, Dr = Doctor, Ms, Sir, Lord, Lady, King, Queen, Prince, Princess, Professor, Captain, Dame, Reverend, Duke, President, Saint, General, Sergeant, Father, Master, Aunt, Uncle, Judge, Count, Major, Pope

  Too messy to eat politely: spaghetti, ribs, burger, chicken wings = wings, tacos, corn on the cob, watermelon, mango, ice cream, doughnut = donut, lobster, noodles, kebab, soup, croissant
  Faster than a car: plane = aeroplane = jet, train, rocket, light, bullet, sound, motorbike = motorcycle, cheetah, falcon, helicopter, Superman, lightning, comet, missile
  Signs of spring: daffodils, lambs, blossom, flowers, birdsong = birds singing, buds, longer days, sunshine = warmer weather, chicks, Easter, tulips, bees, showers = rain, snowdrops, nests
  Shouted from the sidelines: come on, go = go go go, shoot, pass, run, goal, foul, ref = referee, offside, well done, boo, defence = defense, keep going, man on
  Kinds of TV show: news, comedy, drama, cartoon, documentary, quiz, soap = soap opera, reality, game show, cooking = cookery, sport, sitcom, talk show = chat show, nature = wildlife, crime = detective, talent show, weather, children’s = kids, sci-fi = science fiction, travel, dating, makeover, history, gardening, thriller, music, shopping

  Handy when the lights go out: torch = flashlight, candle, matches, phone, lantern, batteries, lighter, generator, glow stick, fuse, blanket, fire, radio, head torch = headlamp
  Comes as a spray: deodorant, hairspray, perfume, paint, air freshener, fly spray = bug spray = insect repellent, sun cream = sunscreen, cleaner, whipped cream = cream, polish, oil = cooking oil, fake tan, nasal spray, pepper spray
  Cutest animals alive: puppy = dog, kitten = cat, panda, rabbit = bunny, koala, otter, penguin, hamster, red panda, lamb, duckling, hedgehog, seal, sloth, guinea pig
  How to embarrass a teenager: dance, kiss them = kiss, sing, baby photos, use slang, hug them = hug, dad jokes = jokes, wear silly clothes, talk to their friends, use a pet name = nickname, say I love you, ask about their crush, exist, wave at school
  Made with flour: bread, cake, biscuits = cookies, pasta, pancakes, pizza, pastry, muffins, scones, pie, doughnuts = donuts, waffles, noodles, dumplings, brownies, croissants, bagels, tortillas, batter, Yorkshire pudding, crumble, crackers, gravy, white sauce, naan, pretzels, play dough, glue = paste

  Food on a stick: kebab = skewer, lollipop, ice lolly = popsicle, candyfloss = cotton candy, toffee apple = candy apple, corn dog, marshmallow, satay, cheese and pineapple, sausage, corn on the cob, cake pop, olive
  Has teeth but never eats: comb, saw, zip = zipper, gear = cog, rake, key, fork, skull = skeleton, chainsaw, hair clip, doll, stamp, trap
  Places to keep quiet: library, church, cinema = movies, exam, hospital, theatre = theater, museum, classroom, funeral, baby’s room = nursery, court = courtroom, graveyard = cemetery, quiet carriage, golf course
  What people collect: stamps, coins, trading cards = cards, shells, records = vinyl, books, dolls, comics, stickers, fridge magnets = magnets, rocks = stones, cars, art = paintings, autographs, postcards
  Rhymes with “day”: say, play, may, way, pay, hay, bay, stay, grey = gray, lay, ray, clay, pray, tray, spray, away, they, sleigh, weigh, sway, stray, today, okay, delay, neigh, jay, obey, ballet, display

  Worn around the neck: necklace, scarf, tie, bow tie, collar, chain, medal, lanyard, pendant, choker, locket, stethoscope, bib, pearls, whistle
  Full of holes: Swiss cheese = cheese, sieve = strainer, colander, net, sponge, old socks = socks, golf course, road, grater, crumpet, tea bag, lace, shower head, alibi, honeycomb
  Inside a castle: dungeon, king, throne, queen, knights, armour = armor, tower, ghost, great hall = banquet hall, spiral stairs = stairs, tapestries, princess, swords, drawbridge, secret passage
  Family squabbles are about this: money, TV = remote, chores, washing up = dishes, food = dinner, front seat, bathroom, bedtime, politics, toys, screen time, mess, board games = games, homework, heating = thermostat
  Furniture: table, chair, sofa = couch = settee, bed, wardrobe, desk, chest of drawers, bookcase = bookshelf, armchair, stool, coffee table, cupboard, bedside table = nightstand, dresser, bench, sideboard, cabinet, footstool = ottoman, shelf, dressing table, cot = crib, rocking chair, bunk bed, beanbag, lamp, futon, TV stand

  Kinds of cake: chocolate, carrot, sponge = Victoria sponge, birthday, cheesecake, fruit cake, lemon = lemon drizzle, cupcake, wedding, red velvet, coffee, Christmas, banana, Black Forest, ginger
  Goes rusty: nail, car, bike = bicycle, iron, gate, chain, tools, tin can = can, hinge, ship, key, lock = padlock, screw, pipes, skills
  Where you need a ticket: train, cinema = movies, concert, plane = flight, bus, theatre = theater, football match = match = game, museum, zoo, theme park = amusement park, car park = parking lot, ferry, raffle, lottery, festival
  Excuses for being late: traffic, overslept = slept in, missed the bus, alarm didn’t go off = alarm, car broke down, train was late = train delayed, lost my keys, got lost, flat tyre = flat tire, weather, kids = children, forgot, dog, lost track of time, couldn’t park
  Nearly always red: blood, strawberry, tomato, fire engine = fire truck, cherry, stop sign, ketchup, ruby, poppy, raspberry, ladybird = ladybug, postbox, Santa’s suit, lips, rose, London bus, heart, Rudolph’s nose, fire extinguisher, Mars, chilli = chili, brick, radish, cranberry, holly berry, lobster, brake light

  Lost down the sofa: coins = money = change, remote = remote control, crumbs, phone, keys, pen, sweets = candy, socks, toys, hair clip, popcorn, glasses, earring, crisps = potato chips
  You climb it: mountain, ladder, tree, stairs, hill, wall, rope, climbing frame = jungle gym, cliff, fence, rock, tower, pole, beanstalk
  Animals with enormous ears: elephant, rabbit = bunny, hare, donkey, fennec fox = fox, bat, basset hound, mouse, kangaroo, koala, deer, spaniel, aardvark, bush baby
  People who wear a mask: surgeon = doctor, robber = burglar, superhero, dentist, Batman, Zorro, nurse, diver, welder, wrestler, fencer, Spider-Man, Phantom of the Opera = Phantom, goalie = goalkeeper, firefighter
  Special days of the year: Christmas, birthday, Easter, Halloween, New Year’s Day = New Year, Valentine’s Day, Mother’s Day, Father’s Day, New Year’s Eve, Thanksgiving, Christmas Eve, Boxing Day, anniversary, Bonfire Night = Guy Fawkes Night, St Patrick’s Day, Independence Day = Fourth of July, April Fools’ Day, Pancake Day = Shrove Tuesday, Diwali, Eid, Hanukkah = Chanukah, Good Friday, Chinese New Year = Lunar New Year, Remembrance Day, May Day, Passover, midsummer

  Piled on a pancake: syrup = maple syrup, sugar, lemon, strawberries, butter, chocolate = chocolate spread, banana, cream = whipped cream, blueberries, bacon, ice cream, honey, jam, cheese
  Things that float: boat, wood = log, duck, balloon, cork, ice, rubber duck, cloud, leaf, feather, bubble, raft, buoy, ball, oil
  In ancient Egypt: pyramids, mummies, pharaohs, Sphinx, Nile, hieroglyphics = hieroglyphs, Cleopatra, Tutankhamun = King Tut, tombs, cats, sand, camels, papyrus, gold, scarabs
  Sure to get a giggle: tickling = tickles, joke, fart, funny face = silly face, falling over, burp, clown, cat videos, silly voice, whoopee cushion, blowing a raspberry, peekaboo, rude word, silly dance
  Parts of a plant or tree: leaf, root, stem = stalk, flower, branch, trunk, petal, bark, seed, fruit, twig, bud, thorn, pollen, sap, blossom, berry, bulb, shoot, stamen, nut, cone, needle, pod, nectar, stump, sepal

  Comes in a jar: jam = jelly, honey, peanut butter, pickles = gherkins, mayonnaise = mayo, olives, marmalade, coffee, mustard, pasta sauce, pesto, baby food, chocolate spread, face cream, cookies
  Has a screen: TV = television, phone, computer, laptop, tablet, cinema = movie theater, watch = smartwatch, cash machine = ATM, satnav = GPS, camera, calculator, games console, e-reader, car
  Fairground rides: Ferris wheel = big wheel, dodgems = bumper cars, roller coaster, merry-go-round = carousel, ghost train, teacups, waltzer, helter-skelter, pirate ship, log flume, swings, drop tower, fun house, tunnel of love
  Classroom mischief: passing notes, paper planes = paper airplanes, talking = chatting, throwing things, cheating = copying, chewing gum = gum, spitballs, drawing on the desk = graffiti, pulling faces, pin on the chair, texting = phone, pulling hair, silly noises, flicking rubber bands
  Building materials: brick, wood = timber, concrete, cement, stone, steel, glass, sand, plaster, tiles, slate, straw, mortar, marble, mud, clay, iron, plastic, nails, insulation, gravel, plywood, plasterboard = drywall, bamboo, granite, breeze block = cinder block, copper, ice

  Ways to cook an egg: fried, scrambled, boiled, poached, omelette = omelet, baked, sunny side up, over easy, devilled = deviled, eggs Benedict = Benedict, microwaved, Scotch egg, frittata, coddled
  Things that beep: microwave, car = car horn, alarm clock = alarm, smoke alarm = smoke detector, phone, washing machine, reversing lorry = truck, checkout = scanner, oven = timer, watch, robot, heart monitor, metal detector, computer, Road Runner
  Flowers in a bouquet: rose, lily, tulip, carnation, daisy, sunflower, daffodil, orchid, chrysanthemum, peony, baby’s breath = gypsophila, freesia, iris, lavender
  Fairy-tale villains: Big Bad Wolf = wolf, witch = wicked witch, stepmother = wicked stepmother, Evil Queen = wicked queen, giant, Rumpelstiltskin, troll, ugly sisters = stepsisters, Captain Hook = Hook, Maleficent, ogre, dragon, Snow Queen, Ursula = sea witch
  Animals at the zoo: lion, elephant, giraffe, tiger, monkey, zebra, penguin, gorilla, bear, snake, hippo = hippopotamus, rhino = rhinoceros, flamingo, meerkat, crocodile, panda, kangaroo, camel, chimpanzee = chimp, sea lion, lemur, parrot, leopard, otter, cheetah, tortoise, orangutan, sloth, wolf

  Kinds of bean: baked, kidney, green = French, black, broad = fava, runner, coffee, jelly, butter = lima, soya = soy, pinto, cocoa, haricot = navy, cannellini
  Slimy to touch: slug, snail, frog, worm, seaweed, fish, eel, snot = mucus, jellyfish, mud, soap, egg white = raw egg, algae, frogspawn, octopus
  Reasons to stop the car: red light = traffic lights, toilet = bathroom break, petrol = gas = fuel, flat tyre = flat tire = puncture, police, feeling sick = carsick, food, accident = crash, breakdown, animal in the road, lost, arrived, traffic jam, pedestrian, view
  First thing in the morning: wake up, coffee, toilet = wee = pee, brush teeth, shower, breakfast, alarm, stretch, check phone, tea, yawn, get dressed, snooze, open the curtains
  Done with your hands: clap, wave, write, hold, point, shake, catch, throw, type, draw, wash, knit, punch, pray, eat, scratch, grab, stroke = pet, tickle, click = snap, paint, sew, squeeze, push, pull, knock, high five, salute

  Household bills: electricity = electric, gas, water, phone, internet = broadband = wifi, rent, mortgage, council tax = property tax = rates, insurance, TV = TV licence = cable, groceries = food, heating, credit card, streaming
  Orange, but not an orange: carrot, pumpkin, goldfish, tiger, traffic cone = cone, sunset, basketball, fire = flames, apricot, fox, ginger hair, autumn leaves, sweet potato, orangutan, life jacket
  Woven into a bird’s nest: twigs = sticks, grass, feathers, leaves, moss, straw = hay, hair, string, mud, wool, fur, plastic, paper, cobwebs
  Ways to say hello: hi, hey, wave, good morning, howdy, bonjour, hola, handshake = shake hands, hiya, g’day, hug, yo, what’s up = sup, ciao, greetings
  Ways to travel: car, plane = aeroplane = airplane, train, bus, boat, bike = bicycle, walk = on foot, taxi = cab, helicopter, motorbike = motorcycle, horse, tram, ferry, scooter, underground = subway = tube, hot-air balloon, skateboard, run, rocket, coach, submarine, camel, canoe, swim, skis, hitchhike, sledge = sled, cable car

  Goes with a cup of tea: biscuit = cookie, milk, sugar, cake, scone, toast, lemon, saucer, sandwich, honey, chat = gossip, crumpet, book, teaspoon = spoon
  Zips up: jacket = coat, jeans, trousers = pants, bag, tent, sleeping bag, suitcase, dress, boots, hoodie, pencil case, purse = wallet, backpack = rucksack, wetsuit, skirt
  Best spots for a great view: mountain = mountain top, hill, tower, cliff, plane = aeroplane = airplane, skyscraper, roof = rooftop, balcony, hot-air balloon, lighthouse, Ferris wheel = big wheel, bridge, treetop = tree, beach, space
  Done when nobody’s looking: pick your nose, dance, fart, sing, scratch, sneak a snack, talk to yourself, drink from the carton, lick the plate, cry, cheat, pull faces, burp, sniff your armpits
  Sports: football = soccer, tennis, basketball, rugby, cricket, swimming, golf, baseball, hockey, volleyball, athletics = track and field, badminton, netball, boxing, cycling, skiing, gymnastics, table tennis = ping-pong, American football, rowing, ice hockey, squash, surfing, archery, judo, fencing, wrestling, sailing, snooker, darts

  For building a blanket fort: blankets, pillows, chairs, cushions, sheets, sofa = couch = settee, pegs = clothespins, table, fairy lights, torch = flashlight, string = rope, books, broom, duvet = comforter
  Bumpy or lumpy: road, porridge = oatmeal, custard, mattress, gravy, mashed potato = mash, camel, toad, cobbles = cobblestones, goosebumps, cottage cheese, speed bump, flight, Braille
  Baby animals: puppy = pup, kitten, lamb, calf, chick, cub, foal, piglet, duckling, kid, joey, tadpole, fawn, cygnet, gosling
  What makes a good friend: kindness = kind, loyalty = loyal, honesty = honest, funny = sense of humour = sense of humor, listening = good listener, trust = trustworthy, fun, caring, sharing = generous, keeps secrets, reliable, supportive, patience = patient, helpful
  Jobs in show business: actor = actress, singer, dancer, director, producer, comedian, musician, magician, presenter = host, writer = scriptwriter, camera operator = cameraman, make-up artist, stunt double = stuntman, agent, costume designer, choreographer, clown, DJ, extra, stage manager, lighting technician, sound engineer, composer, acrobat, editor, conductor, ventriloquist

  On top of a birthday cake: candles, icing = frosting, sprinkles = hundreds and thousands, name, chocolate, cream, cherries, strawberries, sweets = candy, number = age, happy birthday, sparkler, flowers, figures
  Buzzes or hums: bee, fly, fridge = refrigerator, wasp, phone, mosquito, hummingbird, doorbell = buzzer, electric toothbrush, razor = shaver, fan, computer, drone, alarm, power lines
  Animals with no legs: snake, worm, fish, slug, snail, whale, shark, dolphin, eel, jellyfish, seal, seahorse, maggot, oyster
  Done with your eyes shut: sleep, kiss, sneeze, dream, pray, make a wish, meditate, wash your hair, count in hide-and-seek, blink, listen to music, swim underwater, pin the tail on the donkey, yawn
  Hop, crawl and other ways to move: walk, run, jump, skip, swim, fly, roll, slide, jog, climb, dance, gallop, march, tiptoe, slither, sprint, leap, creep, shuffle, waddle, stroll, trot, limp, bounce, glide, wriggle, stagger, cartwheel

  Best spots for hide-and-seek: under the bed, wardrobe = closet, behind the curtains = curtains, cupboard, behind the door, behind the sofa = behind the couch, under the table, bath = bathtub, shed, up a tree = tree, bushes, laundry basket, attic = loft, under the stairs, box
  Painfully slow: snail, tortoise = turtle, sloth, traffic, internet = wifi, queue = line, slug, paint drying, old computer, tractor, glacier, being on hold, kettle, Monday
  Extinct creatures: dodo, dinosaur, mammoth = woolly mammoth, T rex = tyrannosaurus, sabre-toothed tiger = saber-toothed tiger, pterodactyl, triceratops, Tasmanian tiger = thylacine, stegosaurus, megalodon, velociraptor = raptor, diplodocus, moa, passenger pigeon
  Names for your sweetheart: darling, honey, love, babe, baby, sweetie, dear, sugar, angel, pumpkin, sweet pea, treasure, gorgeous, cupcake
  Ways to describe hair: curly, straight, long, short, blonde = blond, wavy, brown = brunette, frizzy, black, ginger = red, grey = gray, thick, thin, greasy, shiny, messy, spiky, silky, tangled, dry, dyed, white, fine, dark, soft, receding, plaited = braided, shaved

  Always running out: milk, time, toilet paper = toilet roll = loo roll, money, bread, battery, patience, petrol = gas = fuel, coffee, toothpaste, ink = printer ink, eggs, energy, tea bags
  Sour enough to make you wince: lemon, lime, vinegar, sour sweets = sour candy, grapefruit, sour milk, pickles = gherkins, rhubarb, gooseberries, green apple = cooking apple, sherbet, cranberries, sauerkraut, yoghurt = yogurt
  Near the North Pole: polar bear, ice, Santa = Father Christmas, snow, reindeer = caribou, elves, seal, iceberg, igloo, walrus, northern lights = aurora, Arctic fox, Greenland, huskies, explorer
  Famous cats: Garfield, Tom, Puss in Boots, Cheshire Cat, Sylvester, Felix, Cat in the Hat, Simba, Top Cat, Pink Panther, Bagpuss, Tigger, Mog, Crookshanks
  Arts and crafts: painting, drawing, knitting, sewing, pottery, crochet, origami, sculpture, embroidery, woodwork, weaving, collage, papier-mache = paper mache, photography, cross-stitch, quilting, jewellery making = jewelry making, scrapbooking, calligraphy, mosaic, colouring = coloring, carving, card making, candle making, printing, glass blowing, tie-dye, macrame

  Into the mixing bowl: flour, eggs, sugar, butter, milk, baking powder, salt, vanilla, cocoa, chocolate chips, spoon, whisk, water, raisins, yeast
  Taller than a giraffe: skyscraper, tree, mountain, house, Eiffel Tower, crane, lighthouse, church, pylon, lamp post, Big Ben, dinosaur, wind turbine, rocket, flagpole
  Must-haves on a desert island: water, knife, food, matches = lighter, shelter = tent, sun cream = sunscreen, boat, book, fishing rod, phone, rope, hammock, friend, radio, first-aid kit
  Annoying habits: nail biting = biting nails, nose picking = picking your nose, snoring, loud chewing = chewing loudly, interrupting, sniffing, humming, cracking knuckles, whistling, tapping, being late, pen clicking, smoking, leaving the seat up
  Girls’ names starting with M: Mary, Maria, Megan, Molly, Margaret, Mia, Michelle, Maya, Melissa, Madison, Martha, Matilda, Maisie, Millie, Melanie, Monica, Mandy, Madeleine = Madeline, Maggie, May = Mae, Miranda, Marie, Mabel, Marilyn, Maureen, Miriam, Meredith, Morgan

  Goes in the recycling: paper, cardboard = boxes, cans = tins, glass, plastic bottles = bottles, newspaper, plastic, jars, cartons, magazines, foil, junk mail, egg boxes = egg cartons, yoghurt pots = yogurt cups, batteries
  Sharp or prickly: cactus, knife, hedgehog, needle, thorn, pin, porcupine, holly, rose, scissors, broken glass = glass, barbed wire, thistle, razor, beard
  Easy places to get lost: forest = woods, maze, city, desert, jungle, shopping centre = mall, airport, hospital, sea = ocean, cave, mountains, supermarket, car park = parking lot, crowd, fog
  Party games: musical chairs, pass the parcel, pin the tail on the donkey = pin the tail, charades, musical statues = freeze dance, hide-and-seek, Simon says, pinata, truth or dare, spin the bottle, sleeping lions, blind man’s buff, treasure hunt, limbo, apple bobbing
  Animals starting with C: cat, cow, camel, crocodile, cheetah, chicken, crab, chimpanzee = chimp, crow, caterpillar, chameleon, cobra, coyote, chipmunk, cougar, cod, canary, chinchilla, cockroach, cricket, centipede, crane, capybara, cuckoo, caribou, clam, cockatoo, carp

  Sauces worth a big dollop: ketchup = tomato sauce, mayonnaise = mayo, barbecue = BBQ, mustard, brown sauce, gravy, chilli sauce = hot sauce, tartare = tartar, apple sauce, ranch, cranberry, garlic = aioli, mint, custard, salsa
  Comes in threes: little pigs = three little pigs, triplets, bears = three bears, wise men = three kings, musketeers, blind mice, wishes, traffic lights, bad luck, buses, tricycle wheels, primary colours = primary colors, billy goats, medals
  What can go wrong in a tent: leak = rain, collapse = falls down, blows away, bugs = insects, broken zip = broken zipper, bear, flat airbed, cold, fire, snoring, missing pegs, flood, rip = tear, broken pole
  Parts of a quick disguise: wig, moustache = mustache, hat, sunglasses = dark glasses, beard, glasses, mask, false nose = fake nose, coat = trench coat, make-up, scarf, accent, newspaper, eye patch
  Parts of a ship: deck, sail, mast, anchor, bow, stern, hull, rudder, cabin, porthole, wheel = helm, engine, funnel, crow’s nest, galley, bridge, propeller, keel, lifeboat, port, starboard, rigging, hold, gangplank = gangway, flag, figurehead, hatch

  On a bedside table: lamp, book, alarm clock = clock, water = glass of water, phone, glasses, tissues, charger, photo, medicine = pills, watch, hand cream, lip balm, candle
  Easy to knock over: glass = drink, vase, dominoes, skittles = bowling pins, lamp, house of cards, bottle, cup = mug, tower of blocks, candle, toddler, bike = bicycle, plant, traffic cone, salt
  Ways to cross a river: bridge, swim, boat, ferry, stepping stones, wade = ford, raft, jump, canoe = kayak, tunnel, rope swing, fly, log, zip wire = zip line, horse
  Comic-book sound effects: pow, bang, boom, kapow, zap, wham, crash, bam, splat, whoosh, kaboom, thud, smash, boing
  Spooky things: ghost, witch, skeleton, vampire, zombie, haunted house, graveyard = cemetery, bat, spider, cobweb, werewolf, darkness = the dark, black cat, pumpkin = jack-o’-lantern, mummy, monster, skull, coffin, full moon, fog, creaking door, clown, doll, shadow, owl, scream, footsteps, howling

  Done in front of a mirror: brush teeth, make-up, brush hair = do your hair, shave, check your outfit, pull faces = make faces, squeeze spots = pop pimples, dance, selfie, pluck eyebrows, sing, flex = pose, tie a tie, practise a speech = practice a speech, floss
  Smells terrible: fart, skunk, poo = poop, rotten eggs, socks, rubbish = bins = garbage = trash, feet, fish, sewer = drains, sweat = BO, vomit = sick, manure, sour milk, nappy = diaper, cheese
  Big cats: lion, tiger, leopard, cheetah, jaguar, panther, puma = cougar = mountain lion, lynx, snow leopard, bobcat, ocelot, liger
  Skills you never forget: riding a bike = cycling, swimming, reading, walking, driving, writing, tying shoelaces, talking, whistling, counting, cooking, skating, knitting, typing
  Feelings and moods: happy, sad, angry, excited, scared = afraid = frightened, tired, bored, nervous, jealous, surprised, grumpy, calm, worried, lonely, confused, proud, embarrassed, anxious, love, annoyed, shy, guilty, disappointed, hopeful, frustrated, disgusted, content, relaxed, grateful

  Too heavy to carry upstairs: piano, wardrobe, sofa = couch = settee, bed, fridge = refrigerator, washing machine, elephant, bath = bathtub, safe, mattress, car, pool table, bookcase, Dad
  Shaped like a triangle: pyramid, pizza slice = pizza, roof, sandwich, tortilla chip = nacho, road sign, sail, tent, mountain, Christmas tree, cheese, samosa, coat hanger, bunting, set square
  Places to take your shoes off: home, beach, bed, swimming pool = pool, mosque, temple, bath, airport security = airport, friend’s house, shoe shop = shoe store, bouncy castle = bounce house, yoga, bowling alley, soft play, Japan
  What people doodle: flowers, hearts, stars, faces, spirals = swirls, cubes = boxes, their name, stick men = stick figures, circles, houses, cats, eyes, arrows, squiggles
  Names that are also words: Rose, Mark, Bill, Lily, Will, Daisy, Grace, Hope, Jack, May, Joy, Holly, Ruby, Pat, Sue, Rob, Frank, Faith, Violet, Ivy, Dawn, Summer, Amber, Penny, Poppy, Robin, Cliff, Ray, Bob, Pearl

  Goes well with rice: curry, chicken, chilli = chili, beans, stir-fry, fish, soy sauce, egg, peas, prawns = shrimp, vegetables, sweet and sour, beef, dal = dhal, tofu
  Stacks up neatly: plates, books, chairs, boxes, bricks, cups, bowls, pancakes, coins, paper, blocks, cards, towels, logs, cans = tins
  Packed for a camping trip: tent, sleeping bag, torch = flashlight, stove, food, matches, water, insect repellent = bug spray, airbed = air mattress, chairs, pillow, marshmallows, boots, toilet paper, map
  Ways to calm down: deep breaths = breathe, count to ten, walk, music, bath, meditate, cup of tea = tea, yoga, sleep = nap, read, hug, exercise, stroke a pet, talk to someone
  Two-letter words: it, is, to, in, on, at, no, go, me, we, up, so, be, do, he, if, of, or, my, by, us, as, am, an, hi, oh, ox, ah

  Kinds of hat: baseball cap = cap, top hat, beanie = woolly hat, bowler, cowboy hat, sombrero, beret, sun hat, fedora, bucket hat, fez, hard hat, flat cap, trilby, straw hat
  Covered in stripes: zebra, tiger, bee, candy cane, flag, pyjamas = pajamas, wasp, zebra crossing = crosswalk, barcode, deckchair, shirt, skunk, toothpaste, barber’s pole, rainbow
  On a building site: crane, bricks, digger = excavator, hard hats, builders = workers, cement mixer, scaffolding, cement = concrete, ladder, sand, wheelbarrow, bulldozer, portable toilet, skip = dumpster, drill
  Ways to get out of the dishes: hide, homework, pretend to be ill = fake illness, go to the toilet, dishwasher, cook the meal, bribe someone, paper plates, break one, eat out, phone call, fall asleep, run away, let them soak, walk the dog
  Jobs done outdoors: farmer, gardener, builder = construction worker, postman = mail carrier, lifeguard, park ranger, fisherman, roofer, window cleaner, bin man = garbage collector, lumberjack, police officer, zookeeper, shepherd, tree surgeon, road worker, traffic warden, footballer = soccer player, soldier, tour guide, ski instructor, dog walker, archaeologist, street sweeper, surveyor, fruit picker, beekeeper

  On a key ring: house key = door key, car key, bottle opener, torch = flashlight, photo, charm, penknife = pocket knife, fob, name tag, trolley token, loyalty card, whistle, memory stick = USB stick, bike key
  You wind it up: clock, watch, toy = clockwork toy, music box, hose, wool = yarn, jack-in-the-box, brother, sister, yo-yo, car window, fishing reel, torch = flashlight, string
  In the perfect treehouse: ladder = rope ladder, slide, swing, cushions = beanbags, snacks, telescope, trapdoor, windows, hammock, books = comics, zip wire = zip line, bucket on a rope = pulley, fairy lights, TV = television, keep out sign
  What sore losers do: sulk, cry, flip the board, storm off, accuse you of cheating, shout, make excuses, throw things, blame others, demand a rematch, tantrum, quit, complain = moan, swear, refuse to shake hands
  Animals kept as pets: dog, cat, rabbit, hamster, goldfish = fish, guinea pig, parrot, budgie = parakeet, snake, tortoise, horse, mouse, rat, gerbil, lizard, ferret, turtle, canary, chinchilla, chicken, tarantula = spider, pony, stick insect, frog, gecko, pig, cockatiel, hermit crab
