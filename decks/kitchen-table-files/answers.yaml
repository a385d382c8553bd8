# Likely answers to Kitchen Table's topics, the most obvious first. They are model-written.
format: 1
authors: [the deckkit project (model-written)]
answers:
  Pizza toppings: cheese, mozzarella, pepperoni, mushrooms, ham, pineapple, peppers = bell peppers = capsicum, olives, onion, tomato, chicken, sausage, anchovies, bacon, sweetcorn = corn, salami, basil
  Real but invisible: air, wind, gravity, oxygen, love, germs = bacteria, sound = noise, electricity, wifi, smell, gas, time, thoughts, heat, radio waves
  Washed up on the beach: seaweed, shells = seashells, driftwood = wood, bottle = message in a bottle, jellyfish, rubbish = trash = litter = garbage, fish, crab, plastic, starfish, whale, rope, pebbles = stones, net = fishing net
  Makes you jump: loud noise = bang, spider, trampoline, thunder, ghost, horror film = scary movie = horror movie, fireworks, balloon popping, mouse, skipping rope = jump rope, alarm, doorbell, boo, door slamming
  Kinds of shop: supermarket = grocery store, bakery = baker, butcher, clothes shop = clothing store, shoe shop = shoe store, bookshop = bookstore, toy shop = toy store, chemist = pharmacy = drugstore, sweet shop = candy store, pet shop = pet store, florist = flower shop, greengrocer, newsagent, hardware store = DIY shop, jeweller = jeweler, charity shop = thrift store = op shop, fishmonger, gift shop, corner shop = convenience store, department store, coffee shop = cafe, sports shop, furniture shop, phone shop, deli = delicatessen, antique shop, bike shop, off-licence = liquor store

  What a child turns a big box into: house = playhouse, car, rocket = spaceship, boat, ship, castle, den = fort, robot, train, plane = aeroplane = airplane, bed, shop = store, time machine, TV = television, tunnel
  Gives off steam: kettle, iron, shower, train = steam train = steam engine, bath, tea, sauna, saucepan = pan = pot, coffee, soup, geyser, boiling water, dishwasher, volcano
  Animal homes: nest, burrow, den, kennel = doghouse, hive = beehive, stable, cave, sty = pigsty, hutch, web, barn, warren, shell, coop = henhouse, cage
  Famous duos: Batman and Robin, Tom and Jerry, Romeo and Juliet, Laurel and Hardy, Adam and Eve, Bonnie and Clyde, Holmes and Watson = Sherlock and Watson, Jack and Jill, Hansel and Gretel, Mickey and Minnie, Bert and Ernie, Wallace and Gromit, Simon and Garfunkel, Ant and Dec
  Boys’ names starting with J: John = Jon, James, Jack, Joseph = Joe, Jacob, Joshua = Josh, Jake, Jason, Jim = Jimmy, Jonathan, Jeremy, Justin, Jordan, Jamie, Jeff = Jeffrey, Julian, Jerry, Joel, Jasper, Jesse, Jude, Jay, Jonah, Jackson, Juan, José, Jayden, Jared

  In a sewing kit: needle, thread = cotton, pins, scissors, buttons, thimble, tape measure = measuring tape, safety pins, pincushion, zip = zipper, patches, elastic, unpicker = seam ripper, chalk
  Has pedals: bike = bicycle, car, piano, tricycle = trike, unicycle, pedalo = pedal boat, go-kart, drums = drum kit, organ, sewing machine, bin = trash can, exercise bike, lorry = truck, harp
  At the library: books, librarian, shelves = bookshelves, computers, library card, desks = tables, chairs, silence = quiet, magazines, newspapers, students, photocopier = copier, fines, story time
  Heard at the dentist’s: drill = drilling, open wide, screaming = screams, rinse, say ah, this won’t hurt, music = radio, suction, crying, do you floss, next please, filling, spit, ouch = ow
  Drinks: water, tea, coffee, milk, orange juice, cola, lemonade, hot chocolate = cocoa, apple juice, milkshake, smoothie, squash = cordial, iced tea, ginger beer, root beer, sparkling water, grape juice, pineapple juice, cranberry juice, coconut water, ginger ale, slushie = slush, herbal tea, tomato juice, cream soda, bubble tea, lassi

  Sizzling on the barbecue: sausages = bangers = snags, burgers = hamburgers, chicken, steak, kebabs = skewers = kabobs, ribs, corn = sweetcorn = corn on the cob, hot dogs, prawns = shrimp, onions, fish, chops, peppers, halloumi, bacon
  Furniture that folds up: chair, table, deckchair, sofa bed, futon, camp bed, ironing board, stool, high chair, sunlounger = lounger, desk, cot = crib, clothes horse = airer = drying rack, screen
  A gardener’s enemies: slugs, weeds, snails, rabbits, greenfly = aphids, frost, moles, caterpillars, birds, drought, cats, squirrels, deer, pigeons
  People who work all night: nurse, doctor, police = police officer = policeman, security guard = night watchman, firefighter = fireman, taxi driver = cab driver, baker, paramedic, lorry driver = truck driver = trucker, pilot, cleaner = janitor, DJ, bartender = barman, Santa = Father Christmas
  Liquids you shouldn’t drink: bleach, petrol = gasoline = gas, poison, paint, shampoo, oil = engine oil, seawater = salt water, acid, washing-up liquid = dish soap, glue, ink, perfume, wee = urine = pee, diesel, antifreeze, nail varnish = nail polish, mouthwash, bathwater, disinfectant, mercury, weedkiller, lava, shower gel = body wash, white spirit = paint thinner, pond water

  Up in the attic: boxes, Christmas decorations = decorations, cobwebs, dust, spiders, suitcases = luggage, toys = old toys, photos = photographs, clothes = old clothes, mice, books, bats, insulation, water tank, furniture
  Ways to cool down: fan, swim = swimming, ice cream, cold drink = drink, cold shower = shower, air conditioning = air con = AC, shade, ice = ice cubes, open a window, take clothes off = undress, ice lolly = ice pop, paddling pool, wet towel, sprinkler
  Kinds of boat: yacht, canoe, rowing boat = rowboat, speedboat = motorboat, sailing boat = sailboat, ferry, kayak, dinghy, fishing boat, cruise ship = liner, lifeboat, tug = tugboat, barge, catamaran, gondola, narrowboat = canal boat
  Famous painters: Picasso = Pablo Picasso, Van Gogh = Vincent van Gogh, Leonardo da Vinci = da Vinci = Leonardo, Monet, Michelangelo, Rembrandt, Dali, Banksy, Warhol = Andy Warhol, Frida Kahlo = Kahlo, Matisse, Turner, Constable, Renoir
  Animals from stories: Winnie the Pooh = Pooh, Peter Rabbit, Big Bad Wolf = wolf, Three Little Pigs, Three Bears, Paddington, Bambi, Dumbo, Simba, Black Beauty, Aslan, Baloo, Puss in Boots, Ugly Duckling, Cheshire Cat, Tigger, Eeyore, Piglet, White Rabbit, Cat in the Hat, Nemo, Mr Toad = Toad, Charlotte, Shere Khan, Moby Dick, Hedwig, Fantastic Mr Fox, Rudolph

  Food fight ammunition: custard pie = pie = cream pie, eggs, tomatoes, mashed potato = mash, spaghetti, peas, cake, jelly, flour, beans = baked beans, cream = whipped cream, bread rolls = buns, ketchup, custard
  Knitted from wool: jumper = sweater = pullover, scarf, hat = beanie, socks, gloves, mittens, blanket, cardigan, tea cosy = tea cozy, bootees = booties, shawl, toy, leg warmers
  In a playground: swings, slide, seesaw = teeter-totter, roundabout = merry-go-round, climbing frame = jungle gym, children = kids, monkey bars, sandpit = sandbox, bench, hopscotch, parents, zip wire = zip line = flying fox, ball
  People who carry a whistle: referee = ref, PE teacher = gym teacher = teacher, police = police officer = policeman, lifeguard, coach, train guard = conductor, dog trainer, shepherd, umpire, sailor, hiker, scout
  Found in a hospital: doctor, nurse, bed, patient, medicine, bandage, X-ray, needle, syringe, wheelchair, surgeon, stethoscope, ambulance, ward, operating theatre = operating room, drip = IV, blood, crutches, stretcher = gurney, thermometer, mask, gown, baby, scalpel, visitor, waiting room, scanner, gloves, bedpan

  Needed to set the table: knife, fork, spoon, plate, glass, napkin = serviette, tablecloth, place mat = mat, bowl, salt, pepper, cup, candle, coaster, jug = pitcher
  Makes you sneeze: pepper, dust, pollen, cold, cats, hay fever, feathers, flowers, perfume, sun = sunlight = bright light, flu, grass, dogs, allergies
  Caught on a fishing line: fish, boot = old boot, seaweed = weed, salmon, trout, cod, shark, eel, crab, tuna, mackerel, carp, bass, tyre = tire, pike
  Reasons to stay up late: party, New Year = New Year’s Eve, film = movie, homework, studying, TV = television, reading = book, work, sleepover, video games = gaming, baby, can’t sleep = insomnia, Christmas Eve, fireworks, stargazing
  Insects and other bugs: ant, bee, fly, spider, wasp, butterfly, beetle, ladybird = ladybug, moth, mosquito, grasshopper, caterpillar, dragonfly, cockroach = roach, cricket, flea, centipede, woodlouse = pill bug, earwig, worm, hornet, millipede, stick insect, termite, praying mantis = mantis, locust, tick, firefly, daddy-long-legs = crane fly

  Worn to a very grand party: ball gown = gown = dress, tuxedo = dinner jacket = tux, bow tie, high heels = heels, tiara, suit, necklace, top hat, tie, gloves, earrings, diamonds, cufflinks, pearls, perfume
  White as snow: milk, paper, clouds, polar bear, teeth, wedding dress, sugar, sheep, swan, flour, salt, cotton wool, ghost, sheets, chalk, dove
  In the garden shed: lawnmower = mower, spade = shovel, rake, flowerpots = pots = plant pots, hose = hosepipe, spiders, watering can, wheelbarrow, fork, bike = bicycle, seeds, shears, trowel, compost, paint
  Famous detectives: Sherlock Holmes = Sherlock = Holmes, Poirot = Hercule Poirot, Miss Marple = Marple, Columbo, Nancy Drew, Inspector Morse = Morse, Inspector Clouseau = Clouseau, Scooby-Doo = Scooby, Inspector Gadget, Batman, Jessica Fletcher, Hardy Boys, Maigret
  School subjects: maths = mathematics, English, science, history, geography, art, PE = gym = physical education, music, French, biology, chemistry, physics, drama, Spanish, computing = IT = computer science, RE = religion = religious studies, German, Latin, cooking = home economics, woodwork, design and technology = DT, economics, business, psychology, social studies, philosophy, politics

  Kinds of cheese: cheddar, brie, mozzarella, parmesan, stilton, feta, edam, gouda, camembert, blue cheese = blue, Swiss = emmental, goat’s cheese, cream cheese, halloumi, cottage cheese
  Holds things together: glue, tape = sticky tape, staple, paper clip, string, nail, screw, rubber band = elastic band, rope, safety pin, pin, cement, mortar, zip = zipper, button, thread, stitches, bolt
  At the hairdresser’s: scissors, mirror, hairdryer = dryer = blow dryer, comb, shampoo, brush = hairbrush, chair, hair, dye = hair dye, sink = basin, magazines, hairspray, clippers, gown = cape, rollers = curlers
  Signs that someone is fibbing: blushing = going red = red face, no eye contact = looking away, sweating, fidgeting, smirking = smiling, giggling = laughing, nose grows = long nose, crossed fingers, touching nose, blinking, story changes, high voice
  "Animal noises: do one!": moo, woof = bark, miaow = meow, baa = bleat, oink, quack, neigh, roar, hiss, cluck, tweet = chirp = cheep, squeak, ribbit = croak, hoot = twit-twoo, buzz, cock-a-doodle-doo, hee-haw = bray, howl, growl = grr, purr, gobble, honk, coo, squawk, caw, cuckoo, trumpet

  Foods children push aside: sprouts = Brussels sprouts, broccoli, spinach, mushrooms, peas, cabbage, onions, carrots, fish, tomatoes, olives, cauliflower, liver, salad, crusts
  Slippery when wet: floor, soap, road, tiles, ice, bath = bathtub, rocks, fish, leaves, grass, mud, slide, steps = stairs, eel, poolside
  In a hotel room: bed, TV = television, towels, kettle, pillows, safe, phone = telephone, lamp, shower, wardrobe = closet, Bible, hairdryer, desk, bathrobe = dressing gown
  Makes you yawn: tiredness = being tired, boredom = being bored, someone yawning = other people yawning, school = lessons, meetings, speeches, early mornings = waking up, late nights, homework, bedtime, politics, long drive, maths, reading
  Nursery rhyme characters: Humpty Dumpty, Jack, Jill, Little Bo Peep = Bo Peep, Little Miss Muffet = Miss Muffet, Mary, Old MacDonald, Incy Wincy Spider = Itsy Bitsy Spider, Black Sheep = Baa Baa Black Sheep, Three Blind Mice, Old King Cole, Jack Horner = Little Jack Horner, Old Mother Hubbard = Mother Hubbard, Little Boy Blue, Georgie Porgie, Grand Old Duke of York = Duke of York, Wee Willie Winkie, Simple Simon, Polly, Muffin Man, Queen of Hearts, Doctor Foster, Jack Sprat, Little Lamb, Mother Goose, Little Piggy

  Uses for an old newspaper: lighting a fire = fire = kindling, papier-mache = paper mache, wrapping = wrapping paper, recycling, paper hat = hat, cleaning windows, packing, lining a cage = pet bedding, swatting flies = fly swatter, wrapping chips = fish and chips, covering the floor, paper plane = paper airplane, paper boat, drying shoes, compost
  Salty things: sea = seawater = ocean, crisps = potato chips, chips = fries = french fries, peanuts = nuts, tears, bacon, pretzels, anchovies, sweat, popcorn, soy sauce, olives, ham, crackers
  Animals that live in herds: cows = cattle, sheep, elephants, zebras, deer, buffalo = bison, horses, goats, wildebeest = gnu, antelope, giraffes, reindeer = caribou, gazelles, camels
  Dances everyone attempts: Macarena, waltz, conga, tango, twist, moonwalk, floss, robot, salsa, hokey cokey = hokey pokey, chicken dance = birdie song, YMCA, cha-cha, cancan
  Weather words: rain, sun = sunny = sunshine, snow, wind, cloud, storm, fog, hail, thunder, lightning, sleet, hot, cold, frost, drizzle, mist, hurricane, tornado, breeze, shower, blizzard, humid, ice, rainbow, gale, heatwave, overcast, forecast, drought

  Good on toast: butter, jam = jelly, beans = baked beans, cheese, marmalade, honey, peanut butter, egg, avocado, chocolate spread, yeast extract, banana, mushrooms, sardines, pate
  Shaped like a ring: doughnut = donut, hula hoop = hoop, bagel, tyre = tire, wedding ring, bracelet, bangle, halo, onion ring, wheel, lifebelt = life ring, rubber ring, letter O, wreath, Saturn’s rings, washer
  In a museum: dinosaur = dinosaur bones, paintings, statues = sculptures, mummy, fossils, skeleton, bones, armour = armor, pottery, vases, coins, guard = security guard, gift shop, visitors = tourists, glass cases, stuffed animals, swords
  What grandparents are best at: hugs = cuddles, baking, stories = telling stories, spoiling you, cooking, knitting, giving sweets = sweets = candy, gardening, babysitting, napping = sleeping, presents = gifts, advice, giving money, listening
  It plugs in: TV = television, kettle, toaster, lamp, charger = phone charger, computer, fridge = refrigerator, microwave, hairdryer, iron, vacuum = vacuum cleaner, washing machine, laptop, radio, fan, dishwasher, blender, heater, printer, games console = console, freezer, tumble dryer = dryer, coffee machine = coffee maker, straighteners, drill, electric car, speaker, fairy lights = Christmas lights, electric guitar

  A nightmare to gift-wrap: bike = bicycle, ball, football, puppy = dog, car, guitar, cactus, bottle, teddy = teddy bear, umbrella, cat = kitten, piano, tennis racket, trampoline, plant
  Kept under lock and key: money = cash, jewellery = jewelry = jewels, diary, prisoner, gold, passport, medicine, bike = bicycle, treasure, secrets, documents, car, Crown Jewels
  Where you wait in line: supermarket = grocery store, checkout, bank, post office, airport, theme park = amusement park, bus stop, toilet = restroom = loo, cinema = movies, canteen = cafeteria, coffee shop = cafe, concert, cash machine = ATM, ticket office, chemist = pharmacy
  Famous mice and rats: Mickey = Mickey Mouse, Minnie = Minnie Mouse, Jerry, Stuart Little, Remy = Ratatouille, Speedy Gonzales, Danger Mouse, Three Blind Mice, Ratty, Scabbers, Mighty Mouse, Splinter, Roland Rat
  Rhymes with “moon”: spoon, soon, noon, June, tune, balloon, cartoon, afternoon, baboon, raccoon, prune, dune, lagoon, cocoon, maroon, monsoon, typhoon, bassoon, harpoon, swoon, croon, boon, macaroon, platoon

  Just inside the front door: doormat = mat, shoes, coats, keys, umbrella, post = mail = letters, coat hooks = hooks, hall = hallway, stairs, mirror, boots, light switch, table, dog
  Stretchy things: elastic band = rubber band, chewing gum = gum = bubble gum, leggings, balloon, tights = pantyhose, cheese, mozzarella, slime, bungee = bungee cord, hair tie = hairband, socks, spring, dough, skin, swimsuit
  Wild food worth picking: blackberries = brambles, strawberries, blueberries, bilberries, raspberries, wild garlic = garlic, apples, chestnuts, nettles, elderflower, hazelnuts, sloes, elderberries, dandelions
  Famous dogs: Scooby-Doo = Scooby, Snoopy, Lassie, Pluto, Toto, Goofy, Bluey, Gromit, Beethoven, Clifford, Lady, Tramp, Laika, Snowy
  In a classroom: desk, teacher, chair, whiteboard, pupils = students = children, books, pencil, pen, blackboard = chalkboard, ruler, computer, paper, clock, map, rubber = eraser, globe, chalk, poster, bin = trash can, scissors, glue, projector, bag = backpack, crayons, calculator, window, paint, register

  Ice cream flavours: vanilla, chocolate, strawberry, mint = mint choc chip = mint chocolate chip, caramel = salted caramel, pistachio, coffee, cookie dough, raspberry ripple = raspberry, rum and raisin, toffee, cookies and cream, banana, mango, coconut, lemon
  Has a chain: bike = bicycle, necklace, anchor, toilet, chainsaw, bracelet, swing, watch = pocket watch, plug = bath plug, handcuffs, door, key ring, mayor, prisoner
  An astronaut would miss this: family, gravity, fresh air = air, food = real food, friends, pets, bed, shower, trees, rain, grass, toilet, bath, pizza
  Brings good luck: four-leaf clover = clover, horseshoe, rabbit’s foot, black cat, penny = lucky coin, crossed fingers = fingers crossed, seven = number seven, wishbone, shooting star, ladybird = ladybug, rainbow, touching wood = knock on wood, charm, bird poo
  Rhymes with “light”: night, right, fight, bright, might, sight, tight, white, kite, bite, height, fright, flight, write, knight, quite, site, slight, delight, spite, plight, polite, tonight, invite, excite, blight, unite, mite

  Chores nobody wants: washing up = dishes = doing the dishes, cleaning the toilet = toilet, ironing, taking out the bins = bins = trash = rubbish, vacuuming, laundry = washing, dusting, cleaning the oven, mopping, tidying, mowing = mowing the lawn, making the bed, weeding, cleaning windows, litter tray = litter box
  Sticks to a magnet: paper clip, nail, fridge = refrigerator, iron, pin, screw, steel, another magnet, needle, coin, tin can = can, scissors, staple, keys
  Animals with splendid tails: peacock, fox, squirrel, horse, lemur, cat, monkey, lion, dog, kangaroo, beaver, whale, skunk, scorpion, raccoon
  Ways to say goodbye: bye = bye-bye, see you = see you later = see ya, wave, cheerio, farewell, ciao, au revoir, adios, so long, ta-ta = ta-ra, hug, take care, kiss, goodnight, toodle-oo
  Finger food: sandwich, chips = fries = french fries, pizza, sausage roll, chicken nuggets = nuggets, crisps = potato chips, chicken wings = wings, carrot sticks, spring roll = egg roll, nuts, grapes, popcorn, cheese, olives, cocktail sausage, biscuit = cookie, nachos, samosa, sushi, burger, hot dog, cupcake, crackers, onion rings, breadsticks, taco, ribs, quiche

  Pie fillings: apple, steak = beef, chicken, cherry, pumpkin, steak and kidney, pork, blueberry, lemon meringue = lemon, mincemeat, fish, rhubarb, pecan, mushroom, blackberry, cheese and onion
  Black and white: zebra, panda, penguin, piano = piano keys, chessboard = chess, newspaper, Dalmatian, cow, skunk, old film = old movie, football = soccer ball, badger, killer whale = orca, magpie, dominoes, zebra crossing = crosswalk
  Kinds of tree: oak, pine, willow = weeping willow, maple, birch = silver birch, apple, palm, ash, beech, elm, fir, chestnut, horse chestnut, sycamore, cherry, redwood, eucalyptus = gum
  Mythical beasts: dragon, unicorn, phoenix, griffin = gryphon, mermaid, centaur, Minotaur, yeti = abominable snowman, Loch Ness Monster = Nessie, Pegasus, Bigfoot = sasquatch, werewolf, kraken, cyclops, hydra
  Words that end in “berry” or “nut”: strawberry, peanut, raspberry, blueberry, walnut, blackberry, coconut, hazelnut, cranberry, chestnut, doughnut = donut, gooseberry, elderberry, mulberry, Brazil nut, pine nut, butternut, loganberry, huckleberry, boysenberry, bilberry, cloudberry, groundnut, beechnut

  Smells of home: cooking, dinner, bread = fresh bread, coffee, laundry = clean washing, baking, cake, dog, toast, candles, roast dinner = roast, flowers, perfume, bacon, cut grass, wood smoke, fire, polish
  Ways to make a fire: matches, lighter, rubbing sticks = sticks, flint = flint and steel, magnifying glass, lightning, firelighters, candle, blowtorch, battery, dragon
  Parts of a bicycle: wheel, pedal, handlebars, saddle = seat, chain, brakes, bell, gears, tyre = tire, spokes, frame, basket, light, mudguard = fender
  Bad table manners: burping = belching, elbows on the table = elbows, talking with your mouth full, chewing with your mouth open, slurping, using your phone = phone, eating with your hands, licking the plate, throwing food, farting, reaching across, picking your nose, licking your knife, leaving early
  Made of glass: window, bottle, mirror, jar, vase, wine glass, glasses = spectacles, light bulb = bulb, marble, windscreen = windshield, greenhouse, fish tank = aquarium, test tube, lens, bowl, screen, table, chandelier, slipper, magnifying glass, door, snow globe, bauble = ornament, beads, jug = pitcher, crystal ball, hourglass

  Last-minute presents: chocolates, flowers, gift card = voucher = gift voucher, money = cash, socks, candle, book, perfume, bubble bath, mug, sweets = candy, plant
  Has a handle: door, mug, cup, suitcase, saucepan = pan, bag, kettle, bucket, jug = pitcher, teapot, umbrella, drawer, broom, knife, basket, hammer
  Packed for a day by the sea: towel, sun cream = sunscreen = sunblock, swimsuit = swimming costume = bathing suit, bucket, spade = shovel, hat = sun hat, sunglasses, picnic, sandwiches, water, drinks, umbrella = parasol, ball = beach ball, book, deckchair, chair, flip-flops
  Magic words: abracadabra, please, hocus pocus, open sesame, alakazam, hey presto = presto, thank you, shazam, ta-da, bibbidi-bobbidi-boo, expelliarmus, sim sala bim
  Found in an office: desk, computer, chair, printer, phone = telephone, stapler, pen, paper, photocopier = copier, filing cabinet, boss, paper clips, keyboard, coffee machine, water cooler, mouse, folder, file, sticky notes, bin = wastebasket, shredder, hole punch, calendar, whiteboard, plant, envelope, mug, secretary, calculator

  Needed to paint a room: paint, brush = paintbrush, roller, ladder = stepladder, dust sheet = drop cloth, masking tape = tape, tray, overalls, old clothes, sandpaper, primer = undercoat, filler, white spirit = paint thinner, rag, bucket
  You can see through it: window, glass, water, spectacles = specs, air, cling film = plastic wrap, ice, telescope, bubble, net, ghost, plastic, keyhole, tracing paper
  World-famous landmarks: Eiffel Tower, Statue of Liberty, Big Ben, pyramids, Taj Mahal, Great Wall of China = Great Wall, Sydney Opera House = Opera House, Colosseum = Coliseum, Leaning Tower of Pisa = Tower of Pisa, Stonehenge, Golden Gate Bridge, Mount Rushmore, Empire State Building, Christ the Redeemer
  Ways to deal with a spider: glass and paper = glass = cup, squash it = squish it, scream, run away = run, put it outside, vacuum it, ignore it = leave it, call for help, stamp on it, flush it, spray, pick it up, newspaper, move house
  Sold at the chemist’s: medicine, painkillers, plasters = adhesive bandages, toothpaste, shampoo, cough syrup = cough mixture, vitamins, bandages, soap, toothbrush, deodorant, sun cream = sunscreen, make-up, tissues, nappies = diapers, perfume, razors, throat sweets = lozenges = cough drops, eye drops, thermometer, cotton wool = cotton balls, hair dye, lip balm, mouthwash, moisturiser = moisturizer, antiseptic, inhaler

  Kinds of bread: white, brown, wholemeal = whole wheat, sourdough, baguette = French stick, rye, pitta = pita, naan, ciabatta, bagel, focaccia, garlic bread, brioche, banana bread, roll = bun
  Hard as a rock: diamond, concrete, steel, brick, stone, iron, stale bread, ice, marble, teeth, bone, granite, nails, gobstopper = jawbreaker, coconut
  Deep in the jungle: monkeys, snakes, tigers, trees, parrots, vines = creepers, gorillas, jaguars, spiders, frogs, Tarzan, insects = bugs, river, temple, ruins, sloths
  Superpowers worth having: flying = flight, invisibility = invisible, super strength = strength, mind reading = telepathy, teleporting = teleportation, super speed = speed, time travel, X-ray vision, healing, shape-shifting, telekinesis, breathing underwater, immortality, talking to animals
  Sports equipment: ball, bat, racket = racquet, net, helmet, goal = goalposts, golf club = club, hockey stick, gloves, skis, skates, shuttlecock = birdie, shin pads = shin guards, hoop, puck, whistle, weights = dumbbells, boots = cleats, goggles, javelin, cue, mat, stumps = wicket, oar, surfboard, hurdle, bow, discus

  Gadgets from the old days: typewriter, record player = gramophone, video recorder = VCR = VHS, cassette player = tape player, fax = fax machine, dial phone = rotary phone, landline, pager, floppy disk, film camera = camera, mangle, CD player, wireless = radio, abacus, telegraph
  Has a key: door, car, piano, padlock, lock, keyboard, computer, safe, map, house, diary, treasure chest = chest, locker, clock, typewriter, handcuffs
  What a seagull would steal: chips = fries = french fries, ice cream, sandwich, fish, bread, crisps = potato chips, doughnut = donut, hot dog, pasty, burger, sausage roll, pizza, hat
  A baby’s first words: mama = mummy = mommy = mum, dada = daddy = papa = dad, no, bye = bye-bye, hi = hello, dog = doggy, ball, milk, more, nana, cat = kitty, uh-oh, yes, ta
  Members of a family: mother = mum = mom, father = dad, sister, brother, grandmother = grandma = granny, grandfather = grandpa = grandad, aunt = auntie, uncle, cousin, son, daughter, niece, nephew, husband, wife, grandson, granddaughter, baby, stepmother = stepmum = stepmom, stepfather = stepdad, mother-in-law, father-in-law, great-grandmother, twin, sister-in-law, brother-in-law, half-brother, stepsister, great-aunt

  Tossed in a salad: lettuce, tomato, cucumber, dressing = vinaigrette, onion, peppers = bell peppers = capsicum, croutons, olives, carrot, avocado, cheese, radish, celery, rocket = arugula, spinach
  It changes colour: chameleon, leaves, traffic light, sky, mood ring, hair, octopus, banana, bruise, skin, sea, litmus paper, toast, tomato
  In the desert: sand, camel, cactus, oasis, snake, scorpion, dunes = sand dunes, sun, mirage, lizard, pyramids, palm tree, vulture, heat
  Worst things to sit on: drawing pin = pin = thumbtack = tack, cactus, hedgehog, chewing gum = gum, wet paint, nail, glasses, ants, anthill, nettles, bee, broken glass, cake, porcupine, egg, whoopee cushion
  Kinds of building: house, school, church, hospital, skyscraper, castle, shop = store, office, library, flats = apartment block, bungalow, factory, hotel, museum, barn, cottage, palace, tower, bank, cinema = movie theater, prison = jail, temple, mosque, shed, warehouse, station, lighthouse, cathedral, stadium, windmill

  In a pencil case: pencil, pen, rubber = eraser, ruler, sharpener = pencil sharpener, highlighter, felt tips = markers, scissors, glue = glue stick, crayons, compass, protractor, calculator, coloured pencils = colored pencils
  Protected by a shell: snail, tortoise, turtle, crab, egg, nut, lobster, oyster, mussel, clam, armadillo, coconut, prawn = shrimp, pearl, scallop
  Aboard a pirate ship: parrot, treasure = treasure chest, plank, cannon, captain, flag = Jolly Roger = skull and crossbones, rum, sword = cutlass, map = treasure map, pirates = crew, sails, eye patch, crow’s nest, anchor, hook
  What ruins a family photo: blinking = closed eyes = eyes shut, silly faces = pulling faces, crying = crying baby, photobomb = photobomber, thumb = finger, bunny ears, blur = blurry, dog, sneeze, looking away, frowning, sulking, rain, red eye, bad lighting
  On a takeaway menu: pizza, burger, chips = fries = french fries, curry, kebab, fried rice, noodles, chow mein, fried chicken, fish and chips, spring rolls = egg rolls, naan, sweet and sour, garlic bread, chicken wings = wings, nuggets = chicken nuggets, sushi, onion rings, prawn crackers, hot dog, poppadoms = papadums, dumplings, ribs, tacos, burrito, samosa, pad thai, milkshake, coleslaw

  Hanging on the wall: picture = painting, mirror, clock, photo = photograph, calendar, poster, TV = television, shelf, certificate = diploma, map, light, lamp, tapestry, coat, noticeboard = bulletin board
  Full of bubbles: bath = bubble bath, fizzy drink = soda = pop, bubble wrap, lemonade, cola, sparkling water, hot tub, soap, washing-up, sink, bubble gum, foam, boiling water
  For climbing a mountain: rope, boots, ice axe, helmet, harness, backpack = rucksack, crampons, oxygen, map, gloves, water, tent, compass, carabiner, poles
  Tricks for falling asleep: counting sheep, reading = book, warm milk = milk, music, bath, deep breathing, meditation, white noise, eye mask, lullaby, herbal tea = camomile tea, lavender, bedtime story
  American states: California, Texas, Florida, New York, Alaska, Hawaii, Washington, Ohio, Nevada, Arizona, Alabama, Colorado, Utah, Georgia, Kansas, Virginia, Oregon, Michigan, New Jersey, Kentucky, Tennessee, Mississippi, Montana, Maine, Idaho, Illinois, New Mexico, Oklahoma, Louisiana, Massachusetts, Pennsylvania, North Carolina

  Dinner for a lazy cook: beans on toast, pizza = frozen pizza, takeaway = takeout, pasta, spaghetti, ready meal = microwave meal = TV dinner, noodles = instant noodles = ramen, sandwich, soup, toast, cereal, omelette = omelet, leftovers, baked potato = jacket potato, cheese on toast = grilled cheese, scrambled eggs
  Things that bounce: ball, kangaroo, trampoline, basketball, pogo stick, tennis ball, spring, rabbit = bunny, cheque = check, bouncy castle = bounce house, Tigger, email, space hopper, baby
  At the post office: stamps, letters, parcels = packages, envelopes, queue = line, scales, postbox = mailbox, counter, postman = mailman, forms, pens, postcards, tape, passport photos
  Brings bad luck: broken mirror = breaking a mirror, black cat, walking under a ladder = ladder, thirteen = number thirteen, Friday the 13th, umbrella indoors = umbrella, spilling salt = salt, stepping on a crack = cracks, one magpie = magpie, shoes on the table, curse, crow, raven
  Sea creatures: shark, whale, dolphin, octopus, crab, jellyfish, starfish, seal, lobster, squid, seahorse, turtle, stingray = ray, eel, prawn = shrimp, clownfish, tuna, cod, walrus, oyster, sea urchin = urchin, clam, swordfish, orca = killer whale, mussel, coral, sea lion, plankton, anemone

  Stains that won’t come out: blood, ink, grass, oil, grease, coffee, curry, turmeric, paint, ketchup = tomato sauce, beetroot = beets, chocolate, berries, mud, permanent marker
  Gets smaller as you use it: soap, pencil, candle, rubber = eraser, toilet roll = toilet paper, chalk, crayon, lipstick, lollipop, ice cube, ball of wool, glue stick, bank balance, tape
  In a picnic basket: sandwiches, fruit, cake, crisps = potato chips, drinks, cheese, blanket = rug, plates, apples, sausage rolls, napkins, strawberries, cups, boiled eggs
  Famous wizards and witches: Harry Potter = Harry, Gandalf, Merlin, Dumbledore, Hermione, Wicked Witch of the West = Wicked Witch, Wizard of Oz, Voldemort, Glinda, Sabrina, White Witch, Ron Weasley = Ron, Baba Yaga
  Words starting with Q: queen, quick, quiet, question, quiz, queue, quack, quit, quilt, quite, quarter, quality, quote, quest, quill, quail, quantity, quarrel, quake, quiche, quarry, quiver, qualify, quaint, quartz, quirky, quench, query, quarantine

  Gives you dragon breath: garlic, onion, coffee, chilli = chili, curry, fish, cheese = blue cheese, not brushing your teeth, sleep, morning, tuna, eggs
  Has legs but can’t walk: table, chair, bed, trousers = pants, stool, sofa = couch = settee, desk, piano, baby, tripod, doll, bench, statue, easel, ironing board
  Places with an echo: cave, tunnel, canyon, church, cathedral, mountains, empty room, bathroom, well, valley, hall, stairwell, under a bridge, swimming pool, car park = parking garage
  Ways to fidget: tap your foot, bite your nails, twirl your hair = play with hair, click a pen, drum your fingers = tap fingers, jiggle your leg = bounce leg, twiddle your thumbs, doodle, crack your knuckles, wriggle = squirm, scratch, fidget spinner, rock your chair, chew a pencil
  Meat-eating animals: lion, tiger, wolf, shark, crocodile, bear, fox, cheetah, leopard, dog, cat, eagle, hyena, snake, owl, alligator, polar bear, jaguar, hawk, T rex = tyrannosaurus, vulture, piranha, killer whale = orca, weasel, coyote, puma = cougar, otter, lynx

  Handed down in the family: clothes, jewellery = jewelry, ring, watch, recipes, name = surname, photos, furniture, house, money, toys, stories, china, genes, wedding dress
  Hollow inside: Easter egg = chocolate egg, pipe, straw, drum, tree, log, ball, balloon, tube, cave, guitar, bamboo, bell, box, pumpkin
  Buried underground: treasure, bones, pipes, fossils, worms, roots, potatoes, cables, gold, coal, time capsule, moles, seeds
  What happened to my homework: dog ate it, lost it, left it at home, forgot it, left it on the bus, computer crashed, it got wet, blew away, stolen, went in the wash, baby tore it, printer broke, thrown away, aliens took it
  You can fry it: egg, bacon, chicken, fish, chips = fries = french fries, sausage, onion, mushrooms, steak, rice, potato, bread, tomato, burger, pancake, doughnut = donut, noodles, prawns = shrimp, tofu, peppers, banana, halloumi, garlic, squid = calamari, liver, courgette = zucchini, aubergine = eggplant, ham

  Whizzed into a smoothie: banana, strawberries, mango, yoghurt = yogurt, milk, blueberries, raspberries, spinach, pineapple, ice, apple, orange, honey, kale, peach
  Things that ring: phone = telephone, bell, doorbell, alarm clock = alarm, church bells, ears, bicycle bell, fire alarm, school bell, till = cash register, timer, wind chimes, triangle
  Animals that hop: rabbit = bunny, kangaroo, frog, grasshopper, toad, hare, wallaby, flea, cricket, sparrow, robin, gerbil, locust
  Best things about growing up: driving, staying up late = no bedtime, money, freedom = independence, no school, own house = own home, eating what you like, no homework, job, travel, having children, being tall, voting
  Gods and goddesses: Zeus, Thor, Poseidon, Athena, Apollo, Aphrodite, Hades, Venus, Mars, Odin, Loki, Hera, Hermes, Neptune, Jupiter, Ra, Ares, Artemis, Cupid, Mercury, Anubis, Isis, Osiris, Diana, Pluto, Freya, Dionysus, Horus, Saturn

  Games with a pack of cards: snap, poker, solitaire = patience, rummy = gin rummy, blackjack = pontoon = twenty-one, bridge, go fish, hearts, whist, old maid, cheat, crazy eights, war, cribbage
  Pretty in pink: flamingo, pig, rose, candyfloss = cotton candy = fairy floss, tutu, bubble gum, blossom = cherry blossom, lipstick, dress, marshmallow, cheeks, sunset, ballet shoes, Pink Panther
  Puts you off going for a swim: sharks, cold water = cold, jellyfish, dirty water = pollution, seaweed, big waves = waves, crocodiles, rain, crowds, chlorine, wee = pee, currents, storm, lightning, leeches
  Said after stubbing a toe: ouch, ow, argh = aargh, sugar, oh no, blast, shoot, that hurt, fudge, my toe, bother, who put that there, yikes
  Parts of a house: roof, door, window, wall, kitchen, bedroom, bathroom, floor, stairs, chimney, ceiling, living room = lounge = sitting room, attic = loft, basement = cellar, garage, hall = hallway, dining room, porch, gutter, foundations, balcony, study, landing, fireplace, conservatory, pantry = larder, utility room = laundry room, doorstep

  In a first-aid kit: plasters = adhesive bandages, bandage, scissors, antiseptic, painkillers, gauze, tape, wipes, gloves, tweezers, safety pins, sling, ice pack, thermometer, cotton wool
  Better with age: wine, cheese, wisdom, antiques, friendship, people, leather, trees, jeans, violin, love, memories, fruit cake, pickles
  What birds like to eat: worms, seeds, bread, crumbs, berries, nuts, peanuts, insects = bugs, fish, caterpillars, fruit, snails, corn, grain, suet = fat balls, mice, nectar
  Easy to forget: keys, birthdays, names, passwords, phone, umbrella, homework, appointments, wallet = purse, anniversary, glasses, PIN, dreams, phone numbers
  To do with teeth: toothbrush, toothpaste, dentist, Tooth Fairy, filling, floss, braces, gums, bite, chew, smile, molar, toothache, milk tooth = baby tooth, wisdom tooth, cavity, enamel, plaque, mouthwash, crown, canine, incisor, root, false teeth = dentures, fang, drill

  Oops, it went through the wash: tissue, money = cash, coins, phone, receipt, keys, red sock, pen, earphones = earbuds = headphones, wallet, sweets = candy, ticket, passport, lip balm, chewing gum = gum
  Things you can catch: ball, cold, fish, bus, train, flu, frisbee, thief, criminal, butterfly, plane = flight, fire, your breath, chickenpox, mouse, wave
  Fun in the snow: snowman = building a snowman, snowball fight = snowballs, sledging = sledding = tobogganing, skiing, snow angels, snowboarding, igloo, skating = ice skating, footprints, catching snowflakes, sleigh ride, snow fort, snowmobile
  What teachers always say: be quiet = quiet = silence, sit down, stop talking, listen, pay attention, hands up, well done, where’s your homework, good morning, no running, open your books, I’ll wait, line up, see me after class
  Colours and shades: red, blue, green, yellow, orange, purple, pink, black, white, brown, grey = gray, violet, turquoise, gold, silver, indigo, navy, beige, maroon, lilac, cream, teal, scarlet, crimson, magenta, lime, cyan, mauve, peach, khaki

  You can never eat just one: crisps = potato chips, biscuits = cookies, chocolates, peanuts = nuts, sweets = candy, chips = fries = french fries, grapes, popcorn, strawberries, doughnuts = donuts, jelly beans, olives, cherries, pretzels
  Has a horn: car, rhino = rhinoceros, unicorn, bull, goat, lorry = truck, ship, boat, train, ram, sheep, cow, narwhal, bus, bike = bicycle, Viking helmet
  What animals give us: milk, eggs, meat, wool, honey, leather, love, fur, feathers, silk, manure, company = companionship, cheese, wax = beeswax, transport
  Problems with being a giant: finding clothes = clothes, doors = doorways, banging your head = low ceilings, bed too small = beds, finding shoes = shoes, treading on people = stepping on things, always hungry = food, fitting in cars = cars, scaring people, small houses, breaking chairs, loneliness, can’t hide, tiny toilets
  Things you can read: book, newspaper, magazine, letter, comic, map, menu, sign, email, text = text message, poem, recipe, music, mind, instructions, label, diary, palm, lips, script, dictionary, postcard, leaflet, blog, subtitles, tea leaves, clock, timetable, meter

  Comes in a tube: toothpaste, glue, tomato puree = tomato paste, paint, hand cream = cream, crisps = potato chips, sun cream = sunscreen, lipstick, tennis balls, ointment, poster, icing = frosting, sweets = candy, mascara
  Things that melt: ice, ice cream, chocolate, snow, butter, cheese, candle = wax, snowman, ice lolly = ice pop, plastic, glacier, metal, heart, marshmallow
  Up on the roof: chimney, tiles, slates, shingles, aerial = antenna, birds, satellite dish, solar panels, gutter, weathervane, moss, Santa = Father Christmas, cat, nest, skylight, ball, snow
  Famous kings and queens: Henry VIII = Henry the Eighth, Elizabeth II = Queen Elizabeth II, Victoria = Queen Victoria, Charles = King Charles = Charles III, King Arthur = Arthur, Cleopatra, Elizabeth I, Tutankhamun = King Tut, Marie Antoinette, Richard III, Louis XIV, William the Conqueror, Mary Queen of Scots, Midas
  Places that are full of people: stadium, concert, airport, shopping centre = mall, station = train station, school, beach, city, theme park = amusement park, supermarket, market, festival, cinema = movie theater, train, bus, hospital, theatre = theater, church, pub = bar, restaurant, nightclub = club, party, underground = subway = tube, wedding, swimming pool, museum, parade

  Gets stuck in your teeth: popcorn, spinach, toffee = caramel, sweetcorn = corn, meat, seeds, apple = apple skin, nuts, broccoli, lettuce, chicken, mango, celery, floss
  Squeaks and creaks: door, floorboards = floor, stairs, mouse, bed, gate, chair, shoes, knees = joints, hinge, wheel, swing, brakes, dog toy
  Signs of autumn: falling leaves = leaves, conkers, chestnuts, pumpkins, colder weather = cold, dark evenings = shorter days, Halloween, acorns, rain, wind, fog = mist, back to school, bonfires, harvest, jumpers = sweaters, mushrooms
  Names for a goldfish: Goldie, Bubbles, Nemo, Fishy, Jaws, Finn = Fin, Dory, Bob, Splash, Flipper, Wanda, Chips, Sushi, Gill
  Made of paper: book, newspaper, envelope, magazine, money = banknote, letter, card, toilet paper = toilet roll, tissue, paper plane = paper airplane, map, bag, origami, wrapping paper, receipt, ticket, poster, napkin, stamp, wallpaper, cup, plate, notebook, confetti, straw, calendar, kitchen roll = paper towel, menu

  Needed for a cosy night in: blanket, film = movie, hot chocolate = cocoa, pyjamas = pajamas = PJs, fire, TV = television, sofa = couch = settee, book, snacks, candles, slippers, popcorn, chocolate, tea
  Long and thin: spaghetti, pencil, snake, string, rope, worm, straw, ruler, hair, pole, needle, stick, hose, wire, shoelace
  Forgotten when packing: toothbrush, charger = phone charger, passport, underwear = pants, socks, toothpaste, sun cream = sunscreen, pyjamas = pajamas, swimsuit = swimming costume = bathing suit, towel, hairbrush, adaptor = adapter, medicine, sunglasses
  Storybook princesses: Cinderella, Snow White, Sleeping Beauty = Aurora, Rapunzel, Ariel = Little Mermaid, Belle = Beauty, Jasmine, Elsa, Fiona, Anna, Princess and the Pea, Tiana, Moana, Mulan
  Green by nature: grass, leaves, frog, peas, broccoli, cucumber, lime, lettuce, apple, emerald, spinach, cabbage, moss, cactus, crocodile, avocado, sprouts, celery, kiwi, grapes, seaweed, grasshopper, clover, mint, lizard, ivy, parrot, caterpillar, jade

  On the spice rack: pepper, cinnamon, paprika, cumin, chilli = chili = chilli powder, turmeric, ginger, nutmeg, oregano, salt, curry powder, coriander, cloves, basil, thyme, garlic
  Too hot to handle: fire, lava, sun, oven, pan = saucepan, iron, boiling water, coal, potato = baked potato, kettle, chilli = chili, light bulb, radiator, baking tray
  Animals of Australia: kangaroo, koala, wombat, platypus, emu, dingo, wallaby, crocodile, kookaburra, echidna, Tasmanian devil, snake, spider, possum, quokka
  Noises your body makes: burp = belch, fart, sneeze, cough, hiccup, tummy rumble = stomach growl = rumble, snore, yawn, cracking joints = clicking joints, heartbeat, sniff, wheeze, gulp, sigh
  Words that mean big or small: huge, tiny, large, little, enormous, giant, massive, gigantic, mini, minute, microscopic, vast, colossal, teeny, wee, petite, immense, great, minuscule = miniscule, mammoth, jumbo, miniature, humongous, ginormous, titchy, mega, compact, whopping

  What a phone is good for: calls = calling = talking, texting = messages, photos, camera, games, maps, directions, music, internet, videos, alarm, email, torch = flashlight, social media, telling the time, calculator, shopping
  Has numbers on it: clock, phone, calculator, ruler, calendar, keyboard, dice, money, remote = remote control, door, number plate = license plate, watch, bank card = credit card, football shirt = jersey, dartboard
  Masters of camouflage: chameleon, stick insect, octopus, soldier, tiger, leopard, polar bear, owl, moth, snake, frog, cuttlefish, crocodile, Arctic fox, flatfish, flounder
  Pulled from a magician’s hat: rabbit = bunny, dove, flowers, scarves, handkerchiefs, cards, coin, wand, ribbon, egg, ball, balloon, confetti
  Containers: box, jar, bottle, bag, can = tin, bowl, cup, bucket, basket, tub, pot, barrel, jug = pitcher, crate, bin, carton, suitcase, vase, envelope, flask, chest, tank, sack, mug, tube, lunchbox, packet, drawer

  Scraps left on the plate: bones, crusts, fat, gristle, peas, crumbs, gravy, sauce, skin, salad, lettuce, vegetables = veg, peel, rice, parsley, garnish, shells, pips = seeds
  Makes you itch: mosquito bite = mosquitoes = insect bite, wool = woolly jumper, nits = lice = head lice, chickenpox, fleas, nettles, rash, eczema, poison ivy, labels = tags, sunburn, allergies, grass, itching powder, dry skin
  Backstage at the theatre: actors, costumes, props, make-up, dressing room, scenery = sets, lights, mirrors, curtain, wigs, script, ropes, director, stagehands = crew
  Ways to say yes: yeah = yea, OK = okay, yep = yup, sure, nod, of course, absolutely, aye, oui, thumbs up, si, definitely, certainly, all right = alright, affirmative
  Words with “ough” in them: cough, tough, rough, enough, through, though, dough, thought, bought, plough, although, brought, fought, ought, bough, trough, drought, thorough, doughnut, nought, sought, borough, throughout, breakthrough, wrought, sourdough

  Rooms in a dream house: cinema = home theater = movie room, swimming pool = pool, games room, library, gym, kitchen, bedroom, walk-in wardrobe = walk-in closet, spa, bathroom, playroom, music room, bowling alley, ballroom
  Shows your reflection: mirror, water, window, spoon, puddle, glass, lake, pond, phone screen = screen, sunglasses, car, ice, kettle, foil, eyes
  Life in a pond: frog, fish, duck, tadpole, newt, dragonfly, water lily = lily pad, toad, snail, algae, reeds, frogspawn, pond skater = water strider, swan, heron
  Put in a time capsule: photo = photograph, letter, newspaper, coins, money, toy, phone, diary, book, drawing, clothes, music, CD, stamps, magazine, memory stick = USB stick
  Inside your body: heart, lungs, brain, liver, kidneys, stomach, bones, blood, intestines = guts, muscles, veins, bladder, ribs, spine = backbone, nerves, skull, appendix, pancreas, arteries, spleen, tonsils, cells, tendons, gall bladder, fat, windpipe = trachea, pelvis

  Always going missing: keys, socks, remote = remote control, phone, glasses, pens, wallet = purse, scissors, charger, hair ties = hairbands, gloves, teaspoons, cat, lids
  Goes up and down: lift = elevator, yo-yo, seesaw = teeter-totter, escalator, roller coaster, stairs, temperature, sun, plane = aeroplane = airplane, prices, tide, zip = zipper, ball, weight, umbrella
  Needed to build a snowman: snow, carrot, scarf, hat, coal, sticks = twigs, buttons, gloves, mittens, stones = pebbles, shovel = spade, pipe, cold weather, broom
  Playground games: tag = tig = it, hide-and-seek, hopscotch, skipping = jump rope, football = soccer, bulldog = British bulldog, marbles, duck duck goose, stuck in the mud = freeze tag, dodgeball, leapfrog, four square, catch, red rover, What’s the time Mr Wolf
  Vegetables: carrot, potato, broccoli, peas, cabbage, onion, cauliflower, sweetcorn = corn, spinach, lettuce, beans, sprouts = Brussels sprouts, cucumber, pepper = capsicum, leek, parsnip, celery, courgette = zucchini, turnip, beetroot = beet, aubergine = eggplant, asparagus, pumpkin, sweet potato, kale, radish, swede = rutabaga, garlic, artichoke

  Best places for a nap: sofa = couch = settee, bed, hammock, armchair = chair, car, beach, train, garden, under a tree, plane, sunlounger, deckchair, desk, bath, by the fire
  "Fragile: handle with care": glass, eggs, vase, baby, china = porcelain, mirror, plates, light bulb, TV = television, ornaments, heart, laptop, computer, antiques, phone
  Stalls at a market: fruit, vegetables = veg, flowers, fish, cheese, meat = butcher, clothes, bread = bakery, cakes, jewellery = jewelry, books, sweets = candy, crafts, antiques, coffee
  Other words for “great”: amazing, fantastic, brilliant, awesome, wonderful, excellent, super, fabulous = fab, superb, terrific, marvellous = marvelous, cool, good, splendid, magnificent
  Animals bigger than you: elephant, giraffe, whale, horse, hippo = hippopotamus, rhino = rhinoceros, cow, bear, lion, tiger, camel, gorilla, shark, moose, crocodile, buffalo = bison, zebra, polar bear, walrus, ostrich, orca = killer whale, dolphin, elk, yak, giant squid, alligator, manatee

  Borrowed and never returned: book, pen, money, pencil, clothes, charger, umbrella, tools, food container = tub, DVD, lighter, ladder, rubber = eraser, lawnmower
  Ways to send a message: text = SMS, email, letter = post = mail, phone call = phone, pigeon = carrier pigeon, message in a bottle = bottle, Morse code, smoke signals, postcard, fax, telegram, note, voicemail, semaphore = flags
  Birds of prey: eagle, hawk, owl, falcon, vulture, kestrel, buzzard, osprey, kite = red kite, condor, sparrowhawk, harrier, merlin
  Famous for a beard: Santa = Father Christmas = Santa Claus, Gandalf, Dumbledore, Abraham Lincoln = Lincoln, Hagrid, Blackbeard, Jesus, Darwin, Henry VIII, Merlin, Zeus, goat, Karl Marx = Marx, Moses
  Found in a bathroom: toilet = loo, bath = bathtub, shower, sink = basin, towel, soap, toothbrush, toothpaste, mirror, toilet paper = toilet roll, shampoo, tap = faucet, bath mat, razor, sponge, conditioner, scales, flannel = washcloth, rubber duck, shower gel, plug, toilet brush, tiles, cabinet, shower curtain, deodorant, floss, mouthwash

  Breakfast in bed: toast, coffee, tea, orange juice = juice, eggs, croissant, bacon, pancakes, cereal, tray, fruit, crumbs, sausages, jam, waffles
  Sounds that soothe: rain, waves = sea = ocean, birdsong = birds, music, purring = cat purring, lullaby, stream = running water, crackling fire = fire, wind, breeze, white noise, whale song, wind chimes, piano, humming
  Animals that dig: mole, dog, rabbit, badger, fox, worm, meerkat, ant, gopher, wombat, squirrel, groundhog, aardvark, crab
  Bought with a sudden fortune: house, mansion, car = sports car, yacht, boat, holiday = vacation, private jet = plane, island, jewellery = jewelry, diamonds, clothes, swimming pool = pool, castle, horse, helicopter, football club, watch
  Marked on a map: roads, rivers, cities, mountains, towns, lakes, railways = railroads, borders, forests = woods, countries, sea = ocean, churches, airports, parks, bridges, footpaths = trails, motorways = highways, villages, stations, contours, islands, hospitals, north = compass, scale, beaches, campsites, treasure = X, equator

  Reasons to send a card: birthday, Christmas, wedding, get well = illness, thank you, new baby = birth, anniversary, Valentine’s Day = Valentine, sympathy, Mother’s Day, congratulations, new home, Father’s Day, good luck, Easter
  Made of rubber: tyre = tire, rubber band = elastic band, duck = rubber duck, ball, wellies = rain boots, gloves, eraser, balloon, hose, hot-water bottle, shoe soles, mat, wetsuit, swimming cap
  At the gym: treadmill = running machine, weights = dumbbells, exercise bike = bike, rowing machine, mats, sweat, mirrors, personal trainer = trainer, lockers, towels, showers, bench, water bottle, cross trainer = elliptical
  What parents always say: no, because I said so, tidy your room = clean your room, go to bed, maybe, we’ll see, be careful, brush your teeth, do your homework, eat your vegetables = eat your greens, I love you, hurry up, say please, money doesn’t grow on trees, when I was your age
  Down on the farm: cow, pig, sheep, chicken = hen, tractor, horse, farmer, barn, goat, duck, hay, sheepdog = dog, field, eggs, scarecrow, mud, goose, wheat, fence, cockerel = rooster, gate, plough = plow, combine harvester, donkey, stable, manure, turkey, trough, silo

  Comes in a can: beans = baked beans, soup, tuna, fizzy drink = soda, cola, tomatoes, sweetcorn = corn, peaches, sardines, dog food, peas, paint, spaghetti, pineapple
  Spirals and coils: spring, snail shell = shell, staircase = spiral staircase, snake, rope, hose, corkscrew, tornado, DNA, phone cord, curls = curly hair, pasta = fusilli, galaxy, notebook, whirlpool
  Famous rivers: Nile, Amazon, Thames, Mississippi, Seine, Ganges, Danube, Rhine, Yangtze, Hudson, Severn, Congo, Colorado, Jordan
  Signs of a bad mood: frowning = scowling, shouting = yelling, slamming doors, sulking, silence = not talking, stomping = stamping, snapping, sighing = huffing, folded arms = crossed arms, eye rolling, crying, grumbling, glaring
  Gives off light: sun, lamp, torch = flashlight, candle, light bulb = bulb, fire, stars, moon, phone, TV = television, firefly, lighthouse, headlights, lightning, fireworks, lantern, street light, glow stick, match, computer, laser, traffic light, glow-worm, neon sign, fairy lights, sparkler, lava, fridge

  Worst things to wash up: grater = cheese grater, roasting tin = baking tray, burnt pan = saucepan, sieve = strainer, frying pan, garlic press, blender, whisk, porridge pot, wine glasses, knives, grill, colander, lasagne dish
  Whistles or hisses: snake, kettle, cat, wind, train = steam train, referee, bird, goose, flat tyre = puncture, steam, gas leak, pressure cooker, radiator, fireworks
  Picnic gatecrashers: ants, wasps, flies, bees, dogs, seagulls = gulls, rain, squirrels, bears, mosquitoes, pigeons, cows, ducks, wind
  Said without words: hello = wave, yes = nod, no = shake of the head, thumbs up = good, I love you = kiss, I don’t know = shrug, shh = be quiet, goodbye, stop, come here, smile, wink, OK, hug
  Seen in a park: trees, bench, grass, dogs, swings, pond = lake, ducks, flowers, children = kids, slide, squirrels, joggers = runners, path, bin = trash can, fountain, picnic, birds, bikes, ball, statue, pram = stroller = buggy, kite, ice cream van, bandstand, gate, cafe, tennis court, bushes

  Foods that are fun to dunk: biscuits = cookies, doughnuts = donuts, bread, chips = fries = french fries, toast, soldiers, nuggets = chicken nuggets, nachos = tortilla chips, carrot sticks = carrots, strawberries, marshmallows, breadsticks, churros, croissant, celery
  Cold as ice: snow, ice cream, freezer, Antarctica, South Pole, iceberg, North Pole, Arctic, ice lolly = ice pop, feet, glacier, winter, hands, fridge, frost, icicle, sea
  At the airport: planes = aeroplanes = airplanes, luggage = suitcases = bags, security, passports, pilots, runway, check-in, duty free, gates, queues = lines, passengers, trolleys = carts, control tower, baggage carousel, customs
  What to ask a genie for: money = riches, more wishes, health, world peace = peace, love, happiness, to fly = flying, eternal life = immortality, house, mansion, superpowers, car, fame, beauty, pet
  Toys: doll, teddy = teddy bear, ball, car, train = train set, building blocks = bricks, yo-yo, jigsaw = puzzle, kite, robot, action figure, skipping rope = jump rope, marbles, spinning top, doll’s house = dollhouse, rocking horse, water pistol = water gun, puppet, scooter, rattle, soldiers, jack-in-the-box, hula hoop, slime, tea set, dinosaur, rubber duck, kaleidoscope

  Under the kitchen sink: bleach, washing-up liquid = dish soap, sponges, bin bags = trash bags, pipes, cloths = rags, rubber gloves = gloves, dishwasher tablets, bucket, cleaning spray, bin = trash can, plunger, polish, dustpan, scrubbing brush
  Hangs upside down: bat, sloth, monkey, possum = opossum, spider, acrobat, trapeze artist, gymnast, icicle, stalactite, chrysalis, cocoon, bungee jumper, Spider-Man, dried flowers, washing
  Helps when you’re lost: map, compass, phone, satnav = GPS, signs = signposts, asking someone = directions, stars = North Star, police, landmarks, sun, torch = flashlight, whistle, breadcrumbs, guide
  Other words for “tired”: exhausted, sleepy, weary, shattered, worn out, drowsy, fatigued, beat, drained, pooped, wiped out, bushed, spent
  Breeds of dog: Labrador = Lab, poodle, German shepherd = Alsatian, bulldog, golden retriever = retriever, Dalmatian, beagle, pug, chihuahua, spaniel = cocker spaniel, collie = border collie, dachshund = sausage dog, husky, greyhound, boxer, Great Dane, Rottweiler, corgi, Jack Russell, Doberman, St Bernard = Saint Bernard, Yorkshire terrier = Yorkie, whippet, shih tzu, basset hound, bloodhound, pit bull, schnauzer

  In a board game box: dice, board, cards, counters = pieces = tokens, rules = instructions, money, timer, spinner, pencil, score pad, tiles, dice cup = shaker, bag
  Loud enough to cover your ears: fireworks, siren, thunder, drill, jackhammer, fire alarm = alarm, concert, rock band, plane = jet, baby crying, explosion, screaming, drums, motorbike = motorcycle, horn
  Seen on a flag: stars, stripes, cross, moon, crescent, sun, maple leaf = leaf, eagle, dragon, circle, skull and crossbones = skull, lion, crown, shield, triangle, Union Jack
  Jobs that need a head for heights: window cleaner = window washer, pilot, roofer, crane driver = crane operator, firefighter = fireman, builder = construction worker, tree surgeon, scaffolder, astronaut, trapeze artist, acrobat, mountain guide, climber, tightrope walker, steeplejack, lineman
  Food you eat with a spoon: soup, cereal, ice cream, yoghurt = yogurt, porridge = oatmeal, custard, jelly, rice pudding, boiled egg, stew, trifle, mousse, grapefruit, fruit salad, curry, baby food, crumble, rice, sorbet, chilli = chili, kiwi, honey, risotto, apple sauce, tiramisu, melon, creme brulee

  Sandwich fillings: ham, cheese, tuna, egg, chicken, jam = jelly, peanut butter, bacon, cucumber, tomato, lettuce, turkey, beef, salmon, pickle
  Soft and fluffy: kitten, cat, pillow, cloud, rabbit = bunny, teddy = teddy bear, cotton wool, towel, blanket, puppy, dog, marshmallow, sheep, lamb, chick, candyfloss = cotton candy, slippers, feathers
  Lurking in a swamp: alligator, crocodile, frog, snake, mosquitoes, Shrek, ogre, leeches, monster, toad, mud, turtle, eel, quicksand, fish
  A parrot might say this: hello, pretty Polly, Polly wants a cracker, who’s a pretty boy = pretty boy, pieces of eight, goodbye = bye, squawk, ahoy, I love you, good morning
  Maths words: add = addition, subtract = take away = subtraction, multiply = multiplication, divide = division, plus, minus, equals, fraction, sum, algebra, number, decimal, percentage = percent, angle, equation, geometry, square root, area, average = mean, graph, pi, prime, odd, even, radius, ratio, volume, perimeter

  Cluttering up the garage: bikes = bicycles, tools, boxes, paint = paint tins, lawnmower = mower, ladder, car, tyres = tires, old furniture, toys, camping gear, tent, freezer, golf clubs, Christmas decorations
  Ways to tell the time: clock, watch, phone, sundial, sun, hourglass = egg timer, ask someone, computer, church bells, radio, stars, oven, TV = television, cockerel = rooster
  Animals with a bad reputation: shark, snake, rat, wolf, spider, wasp, fox, skunk, hyena, crocodile, mosquito, bat, vulture, seagull
  In a witch’s cauldron: frog, eye of newt = newt, spiders, bat wings = bat, toad, eyeballs, snake, rat tails = rat, potion, toadstools = mushrooms, bones, worms, hair, slime
  Seen at a birthday party: cake, balloons, presents = gifts, candles, cards, party hats = hats, games, friends = guests, music, banner, party bags = goody bags, ice cream, clown, streamers, sweets = candy, sandwiches, pinata, jelly, bouncy castle = bounce house, dancing, pizza, paper plates, drinks, party poppers, confetti, magician, wrapping paper

  Worn on your feet: socks, shoes, boots, slippers, sandals, trainers = sneakers, flip-flops, high heels = heels, wellies = wellingtons = rain boots, skates, clogs, flippers, skis, tights
  Squishy things: marshmallow, sponge, jelly, pillow, stress ball, slime, mud, dough, banana, slug, tummy = belly, cushion, tomato, teddy = teddy bear
  Keeps the rain off: umbrella = brolly, raincoat = mac, coat, roof, hood, hat, tent, tree, poncho, bus shelter = shelter, car, wellies = rain boots, awning, tarpaulin = tarp, newspaper
  What makes you blush: compliments, embarrassment, your crush, falling over = tripping, kiss, farting, public speaking, mistakes, lying, your parents, being sung to, getting a name wrong
  Against the law: stealing = theft, speeding, littering, burglary, shoplifting, trespassing, vandalism, graffiti, robbery, fraud, smuggling, forgery, bribery, hacking, piracy, poaching, running a red light, not wearing a seat belt, driving without a licence = driving without a license, texting while driving, parking in the wrong place, fare dodging, picking pockets, dumping rubbish = fly-tipping, not paying tax = tax evasion, lying in court = perjury, hoax calls

  Kinds of nut: peanut, walnut, almond, cashew, hazelnut, Brazil = Brazil nut, pistachio, pecan, macadamia, chestnut, coconut, pine nut, acorn
  Smaller than a pea: ant, grain of rice = rice, grain of sand = sand, atom, seed, flea, germ = bacteria, crumb, dust, pinhead, salt, lentil, bead, cell, freckle
  At the cinema: popcorn, screen, seats, film = movie, tickets, drinks, trailers, sweets = candy, projector, ice cream, adverts = ads, nachos, 3D glasses, usher, hot dogs
  Names for a dog: Rex, Max, Rover, Buddy, Spot, Fido, Bella, Charlie, Lucky, Buster, Daisy, Luna, Patch, Molly
  Superheroes: Superman, Batman, Spider-Man, Wonder Woman, Iron Man, Hulk = Incredible Hulk, Captain America, Thor, Flash, Aquaman, Black Panther, Black Widow, Wolverine, Ant-Man, Robin, Green Lantern, Supergirl, Captain Marvel, Doctor Strange = Dr Strange, Hawkeye, Batgirl, Catwoman, Mr Incredible, Elastigirl, Storm, Daredevil

  Patterns on pyjamas: stripes, spots = dots = polka dots, stars, checks, tartan = plaid, hearts, flowers, teddy bears = bears, dinosaurs, moons, sheep, clouds, cats, unicorns, rockets
  Things you blow up: balloon, airbed = air mattress, beach ball, tyre = tire, paddling pool, armbands = water wings, bouncy castle = bounce house, rubber ring, dinghy, raft, bubble gum, football, photo, pool float
  Vehicles with flashing lights: police car, ambulance, fire engine = fire truck, tow truck = breakdown truck, bin lorry = garbage truck, plane = aeroplane = airplane, tractor, school bus, snowplough = snowplow, helicopter, lifeboat, bike = bicycle, forklift, UFO
  Gives you butterflies: exam = test, first date = date, public speaking = speech, job interview = interview, roller coaster, love, crush, going on stage = performing, flying, first day, driving test, wedding, dentist, kiss, race
  Out in space: stars, moon, sun, planets, Mars, comet, asteroid, black hole, satellite, astronaut, rocket, spaceship, galaxy, Jupiter, Saturn, Venus, meteor, aliens, space station = ISS, Earth, Pluto, Mercury, Neptune, Uranus, Milky Way, nebula, space junk, telescope, supernova

  In the bakery window: bread = loaves, cakes, doughnuts = donuts, croissants, buns, cupcakes, pies, biscuits = cookies, eclairs, baguettes, muffins, sausage rolls, tarts, gingerbread men, scones
  Blows away in the wind: leaves, hat, paper, kite, umbrella, balloon, plastic bag, feather, dandelion = dandelion seeds, washing = laundry, sand, litter = rubbish = trash, dust, tent, wig
  Terrible choices of pet: lion, crocodile, shark, tiger, elephant, snake, skunk, bear, tarantula, spider, giraffe, scorpion, hippo, porcupine, whale, wasp
  Said on opening an awful gift: thank you = thanks, you shouldn’t have, just what I wanted = just what I always wanted, how lovely = lovely, what is it, I love it, oh, wow, interesting, how thoughtful, is there a receipt, it’s the thought that counts, how unusual
  Kinds of music: pop, rock, jazz, classical, country, rap, hip-hop, blues, reggae, heavy metal = metal, folk, opera, punk, disco, soul, R&B = rhythm and blues, techno, dance, gospel, indie, funk, house, K-pop, rock and roll, swing, ska, grunge, salsa

  Where the dust gathers: under the bed, shelves, TV = television, corners, windowsill, skirting boards = baseboards, behind the sofa = under the couch, top of the wardrobe, attic = loft, books, lampshade, blinds, picture frames, ceiling fan, ornaments
  Shaped like a cube: dice, ice cube = ice, sugar lump = sugar cube = sugar, box, puzzle cube, stock cube = bouillon cube, building block = block, fudge, crouton, room, footstool, cheese, safe
  Apes and monkeys: gorilla, chimpanzee = chimp, orangutan, baboon, gibbon, spider monkey, howler monkey, macaque, capuchin, marmoset, bonobo, mandrill, King Kong
  Stand-ins for a microphone: hairbrush = brush, wooden spoon = spoon, banana, bottle, remote = remote control, shower head, broom, mop, pen, fist, hand, cucumber, torch = flashlight, deodorant, toothbrush, carrot
  Five-letter foods: apple, bread, pizza, pasta, bacon, lemon, melon, mango, grape, peach, onion, honey, toast, steak, salad, curry, sushi, cream, sugar, olive, bagel, jelly, fudge, gravy, scone, prawn

  What a potato can become: chips = fries = french fries, mash = mashed potato, crisps = potato chips, baked potato = jacket potato, roast potato = roasties, hash brown, wedges, potato salad, soup, gnocchi, waffle, croquette, stamp, potato cake
  Soaks up water: sponge, towel, kitchen roll = paper towel, mop, cloth, soil = earth, tissue, nappy = diaper, plants, roots, rice, cotton wool, sand, bread, carpet
  Inside a cave: bats, stalactites, stalagmites, darkness = dark, rocks, bear, water, pool, paintings, echo, spiders, caveman, crystals, treasure, bones, dragon
  Famous bears: Winnie the Pooh = Pooh, Paddington, Yogi = Yogi Bear, Baloo, Rupert, Smokey, Fozzie, Three Bears, Boo-Boo, Po = Kung Fu Panda, Pudsey
  Parts of your head: eyes, nose, mouth, ears, hair, chin, cheeks, lips, teeth, tongue, forehead, eyebrows, eyelashes = lashes, brain, skull, jaw, nostrils, eyelids, scalp, gums, temples, earlobes, beard, pupils, dimples, moustache = mustache, eardrums, freckles

  In a wallet: money = cash = notes, bank card = credit card = debit card, coins = change, driving licence = driver’s license, photo, receipts, ID = ID card, loyalty card, tickets, stamps, business card, library card, bus pass, vouchers = coupons
  Falls from the sky: rain, snow, hail, sleet, meteor = meteorite, bird poo = bird poop, leaves, skydiver = parachutist, lightning, shooting star, feathers, ash, satellite
  Seen from a train window: fields, trees, cows, houses, sheep, stations, tunnel, bridges, cars, other trains, river, hills, mountains, graffiti, tracks, sea
  Ways to cheer someone up: hug = cuddle, joke = tell a joke, chocolate, flowers, present = gift, cake, cup of tea = tea, smile, listen, sing, compliment, tickle, phone call, funny film, ice cream
  Done with your mouth: eat, talk = speak, kiss, drink, sing, smile, whistle, chew, bite, breathe, yawn, shout, lick, blow, spit, laugh, whisper, cough, taste, swallow, hum, burp, gargle, pout, scream, sip, slurp

  At the back of the freezer: peas, ice cream, ice = ice cubes, fish fingers = fish sticks, leftovers, bread, chips = fries = french fries, meat, chicken, pizza, ice lollies = ice pops, berries, soup, sausages, frost
  Sticky things: glue, honey, tape, chewing gum = gum, syrup, treacle, jam, toffee, stickers, stamps, tar, sap, cobweb = spider web, fingers, lollipop, slime
  Jobs that dogs do: guide dog = guiding the blind, police dog, sheepdog = herding, guard dog = guarding, sniffer dog = sniffing, rescue = search and rescue, pulling sleds = sled dog, hunting, therapy dog, racing, fetching, acting, hearing dog, finding truffles
  A knight’s shopping list: sword, armour = armor, shield, horse, helmet, lance, chain mail, polish, saddle, boots, gauntlets = gloves, hay, oats, mace, oil, castle
  Has buttons to press: remote = remote control, phone, keyboard, lift = elevator, calculator, microwave, game controller = controller, doorbell, washing machine, cash machine = ATM, TV = television, radio, camera, mouse, vending machine, dishwasher, car, alarm clock, oven, printer, till = cash register, crossing = crosswalk, watch, accordion, blender, coffee machine, toilet

  What the puppy chewed: slippers, shoes, socks, sofa = couch = settee, homework, table leg, chair leg, toy, bone, remote = remote control, cushion, pillow, ball, newspaper, carpet, rug, cables = wires, lead = leash
  Shake before use: ketchup, medicine, salad dressing = dressing, juice = orange juice, spray paint = paint, milkshake, deodorant, nail varnish = nail polish, hairspray, dice, whipped cream, inhaler, snow globe, maracas
  Ways to pass a long journey: read = book, sleep = nap, music, I spy, watch a film = movie, eat = snacks, talk = chat, sing, video games, look out of the window, podcast, puzzles, crossword, audiobook, cards, draw
  Practical jokes: whoopee cushion, bucket over the door, fake spider, salt in the sugar, cling film on the toilet, kick me sign, knock and run = ding dong ditch, prank call, fake poo, itching powder, stink bomb, tying shoelaces together, hand buzzer, squirting flower
  Metals and gemstones: gold, silver, diamond, ruby, iron, emerald, copper, sapphire, steel, bronze, platinum, aluminium = aluminum, tin, lead, brass, amethyst, pearl, zinc, opal, titanium, topaz, jade, nickel, mercury, garnet, quartz, amber, turquoise

  In a burger: patty = meat, beef, cheese, lettuce, tomato, onion, pickle = gherkin, bun, ketchup, bacon, mayonnaise = mayo, mustard, chicken, relish, egg
  Has a hook: Captain Hook, pirate, fishing rod, fishing line, coat hanger = hanger, crane, coat rack, tow truck, door, picture, curtain, crochet, earring, song, boxer
  In a waiting room: chairs = seats, magazines, patients = people, receptionist, clock, TV = television, toys, posters, plant, water cooler, fish tank, leaflets, table, coughing
  Ways to stop a vampire: garlic, stake = wooden stake, sunlight = sun = daylight, cross = crucifix, holy water, silver, don’t invite it in, mirror, running water, Bible
  Seen at Christmas: tree = Christmas tree, presents = gifts, Santa = Father Christmas, lights = fairy lights, tinsel, turkey, stockings, reindeer, snow, baubles = ornaments, star, cards, crackers, holly, mistletoe, elves, wreath, snowman, angel, mince pies, candy canes, sleigh, carol singers, nativity, Christmas pudding, Advent calendar, wrapping paper, gingerbread

  Needs batteries: remote = remote control, torch = flashlight, toys, clock, smoke alarm = smoke detector, watch, phone, car, game controller = controller, radio, mouse, toothbrush, calculator, hearing aid, camera
  Sinks like a stone: anchor, brick, rock, coin, Titanic, keys, lead, iron, phone, bowling ball, gold, car, hammer, cannonball
  Under the circus big top: clown, acrobat, trapeze, ringmaster, elephant, lion, juggler, tightrope, horse, audience, popcorn, strongman, unicycle, fire-eater
  Cures for hiccups: hold your breath, drink water = water, fright = scare = shock, drink upside down = drink backwards, sugar, paper bag, lemon, stand on your head, vinegar, wait, pinch your nose, peanut butter
  Clothes: shirt, trousers = pants, T-shirt, dress, skirt, socks, jumper = sweater, jeans, coat, shorts, jacket, hoodie, underwear, blouse, cardigan, suit, tie, pyjamas = pajamas, vest, leggings, tights, scarf, waistcoat, dungarees = overalls, swimsuit, tracksuit, dressing gown = robe, kilt

  In the fridge door: milk, ketchup, juice = orange juice, eggs, butter, mayonnaise = mayo, mustard, jam, salad dressing, water, pickles, cheese
  Sparkly things: diamonds, glitter, stars, sequins, tinsel, jewellery = jewelry, fireworks, disco ball, sparklers, champagne, crystal, eyes, frost, tiara, fairy lights
  Crops in a field: wheat, corn = maize, barley, potatoes, oats, rice, sunflowers, rapeseed = canola, cabbages, carrots, cotton, soya = soybeans, sugar cane, strawberries
  Bad things to juggle: knives, eggs, chainsaws, fire = flaming torches, glasses, cacti, bowling balls, plates, water balloons, bricks, jelly, pineapples
  Anything with wheels: car, bike = bicycle, bus, lorry = truck, train, skateboard, scooter, motorbike = motorcycle, roller skates, wheelchair, pram = stroller = pushchair, shopping trolley = shopping cart, van, tractor, wheelbarrow, suitcase, plane = aeroplane = airplane, tricycle, unicycle, taxi, wheelie bin, office chair, lawnmower, caravan, tram, wagon, go-kart, ambulance

  Kinds of brush: toothbrush, hairbrush, paintbrush, toilet brush, scrubbing brush, nail brush, make-up brush, broom = sweeping brush, shoe brush, pastry brush, clothes brush, shaving brush, washing-up brush = dish brush, wire brush
  Flat as a pancake: paper, table, floor, pizza, tyre = tire = flat tyre, tortilla, mirror, TV, screen, Netherlands = Holland, road, coin, plate, rug, mat, ironing board
  Animals with a sting or a bite: bee, wasp, snake, mosquito, scorpion, jellyfish, spider, dog, shark, ant, hornet, stingray, crocodile, flea, tick
  Clues at a crime scene: fingerprints, footprints, hair, DNA, broken glass, note, tyre tracks = tire tracks, CCTV, glove, torn cloth, open window, button
  Words from football: goal, penalty, referee = ref, goalkeeper = goalie = keeper, offside, corner, foul, kick, tackle, pass, striker, header, free kick, red card, yellow card, pitch = field, defender, half-time, throw-in, substitute = sub, dribble, net, save, midfielder, kick-off, hat-trick, touchdown, quarterback

  Kitchen gadgets: blender, toaster, tin opener = can opener, whisk, peeler, kettle, mixer, microwave, air fryer, grater, garlic press, food processor, corkscrew, coffee machine = coffee maker, juicer
  Goes off with a bang: firework, balloon, cracker = Christmas cracker, party popper, cannon, cork, dynamite, thunder, tyre = tire, door, exhaust
  Seas and oceans: Pacific, Atlantic, Indian = Indian Ocean, Mediterranean = Med, Arctic, Red Sea, Dead Sea, Black Sea, North Sea, Caribbean, Baltic, Southern = Antarctic, Caspian, Irish Sea, Adriatic
  Jobs that get you filthy: farmer, miner = coal miner, mechanic, bin man = garbage collector, plumber, chimney sweep, gardener, builder = construction worker, sewer worker, painter, vet, zookeeper, butcher, potter
  Words that end in X: box, fox, six, mix, fix, wax, tax, ox, relax, max, flex, index, complex, sphinx, lynx, fax, hoax, jinx, prefix, appendix, chickenpox = pox, phoenix, matrix, reflex, vex, coax, paradox

  Drinks for a cold day: hot chocolate = cocoa, tea, coffee, soup, warm milk = hot milk, latte, chai, eggnog, honey and lemon, hot apple juice, herbal tea, hot blackcurrant
  Covered in wrinkles: elephant, raisin, prune, shirt, clothes, pug, fingers after a bath = fingers, sheets, walnut, brain, tortoise, bulldog, crumpled paper, forehead
  Animals you can ride: horse, camel, elephant, donkey, pony, ostrich, bull, mule, yak, llama, reindeer, buffalo, dragon
  How stories end: happily ever after = happy ending, the end, wedding = marriage, cliffhanger, twist, it was all a dream = dream, kiss, villain is beaten, going home, to be continued, sadly = tragedy, moral, mystery solved
  Worn above the shoulders: hat, glasses = spectacles, earrings, cap, scarf, helmet, necklace, sunglasses, crown, headband, mask, wig, tiara, make-up, headphones, beanie, lipstick, hair clip, veil, earmuffs, hood, turban, goggles, hearing aid, beret, balaclava, contact lenses, hijab, headscarf, bandana

  Under the bed: dust, monster, shoes, socks, boxes, toys, suitcase, books, slippers, cat, spiders, clothes, money, tissues
  Crunchy things: crisps = potato chips, carrots, apples, nuts, cereal = cornflakes, toast, celery, leaves, biscuits = cookies, crackers, gravel, snow, popcorn, ice
  At the swimming pool: water, lifeguard, diving board, goggles, towels, slide, chlorine, floats, swimmers, changing rooms, lockers, lanes, swimsuits, showers, armbands = water wings
  Promises we make to ourselves: exercise more = get fit, eat healthily = eat better, save money, go to bed earlier = sleep more, read more, be kinder, less screen time, be tidy, learn a language, travel, be on time, practise more = practice more
  Words that start with “foot”: football, footprint, footstep, footpath, footwear, footstool, footballer, footnote, footage, foothill, foothold, footbridge, footrest, footwork, footman, footlights, footloose, footing, footer, footsore, footbath, footfall

  Needed for a new baby: nappies = diapers, cot = crib, bottle, pram = stroller = pushchair, clothes, milk = formula, dummy = pacifier, wipes, blanket, car seat, bib, toys, baby monitor, high chair
  Made of gold: ring, necklace, medal, crown, coin, bar = ingot, watch, earrings, tooth, bracelet, trophy, nugget, chain, statue
  Creatures that lay eggs: chicken = hen, duck, snake, turtle, crocodile, fish, frog, ostrich, platypus, goose, penguin, lizard, dinosaur, spider, butterfly
  A spy’s gadgets: hidden camera = camera, watch, pen = exploding pen, bug = listening device, invisible ink, binoculars, car, tracker, night-vision goggles, earpiece, laser, disguise, grappling hook, lock pick
  Countries ending in “ia”: Australia, India, Russia, Austria, Nigeria, Romania, Bulgaria, Croatia, Indonesia, Malaysia, Colombia, Bolivia, Ethiopia, Algeria, Tunisia, Albania, Serbia, Syria, Estonia, Latvia, Lithuania, Slovakia, Slovenia, Saudi Arabia, Tanzania, Zambia, Mongolia, Cambodia, Georgia, Somalia, Namibia, Armenia

  Better with melted cheese: pizza, toast, pasta, macaroni, burger, nachos, baked potato = jacket potato, chips = fries = french fries, sandwich, toastie, cauliflower, lasagne = lasagna, omelette = omelet, broccoli, garlic bread, beans
  Glows in the dark: glow stick, stars, firefly, moon, glow-worm, cat’s eyes, watch, night light, phone, jellyfish, stickers, fire, embers, neon sign, exit sign
  At a fire station: fire engine = fire truck, firefighters = firemen, pole, hose, ladder, helmets, alarm, bell, boots, axe = ax, siren, uniforms, extinguisher, Dalmatian, beds
  Stops for a time machine: dinosaurs = Jurassic, future, ancient Egypt = Egypt, ancient Rome = Romans, Victorian times = Victorians, Middle Ages = medieval times, sixties = 1960s, Stone Age, Wild West, ancient Greece, my childhood, moon landing, Tudors, eighties = 1980s, Vikings
  Tools: hammer, screwdriver, saw, drill, spanner = wrench, pliers, chisel, tape measure, spade = shovel, axe = ax, spirit level = level, file, rake, mallet, sander, knife, crowbar, clamp, plane, hex key, trowel, chainsaw, hoe, vice = vise, scissors, pickaxe, wire cutters, shears

  In a make-up bag: lipstick, mascara, eyeshadow, foundation, blusher = blush, eyeliner, brushes, mirror, powder, concealer, lip gloss, tweezers, nail varnish = nail polish, sponge
  Light as a feather: air, paper, leaf, balloon, bubble, snowflake, cloud, tissue, cotton wool, dust, butterfly, hair, candyfloss = cotton candy, petal, cobweb
  Rainy-day outings: cinema = movies, museum, bowling, shopping, mall, swimming, library, aquarium, soft play, cafe, art gallery = gallery, ice skating, theatre = theater, arcade, trampoline park
  What a pirate says: arr = arrr = argh, ahoy = ahoy there, shiver me timbers, walk the plank, aye aye = aye aye captain, yo ho ho, me hearties, matey, land ho = land ahoy, avast, pieces of eight, X marks the spot, landlubber
  Computer words: mouse, keyboard, screen = monitor, laptop, internet, email, download, software, file, password, virus, wifi, website, hard drive, memory, printer, app, click, byte, cursor, delete, save, code, browser, crash, folder, USB, login, cloud

  Makeshift bookmarks: receipt, scrap of paper = paper, ticket, pencil, pen, tissue, photo, envelope, postcard, ribbon, leaf, folded corner, sweet wrapper = wrapper, playing card, banknote = money, finger
  Starts out as milk: cheese, butter, yoghurt = yogurt, ice cream, cream, milkshake, custard, chocolate, sour cream, rice pudding, latte, kefir, fudge
  Countries with cold winters: Canada, Russia, Norway, Iceland, Finland, Sweden, Greenland, Switzerland, Scotland, USA = America = United States, Poland, Denmark, Mongolia, Austria
  What a cowboy can’t do without: horse, hat, boots, lasso = rope, saddle, spurs, cows = cattle, bandana, chaps, beans, jeans, holster, campfire
  Units of measurement: metre = meter, inch, centimetre = centimeter = cm, mile, foot, kilogram = kilo = kg, gram, litre = liter, kilometre = kilometer = km, pound, ounce, yard, pint, millimetre = millimeter = mm, gallon, ton = tonne, stone, second, hour, minute, degree, millilitre = milliliter = ml, cup, teaspoon, acre, watt, volt, light year

  On a restaurant table: menu, salt, pepper, napkins = serviettes, cutlery = silverware, candle, glasses, plates, tablecloth, flowers, bread, water, wine, ketchup, bill = check
  Has a long neck: giraffe, swan, ostrich, flamingo, bottle, guitar, llama, goose, dinosaur, diplodocus, emu, camel, heron, vase, Loch Ness Monster = Nessie
  In a packed stadium: fans = crowd = supporters, players, seats, cheering, flags, pitch = field, referee, scoreboard, hot dogs, floodlights, chanting, singing, scarves, Mexican wave = wave, big screen, mascot
  Ways to say sorry: flowers, I apologise = I apologize = apologies, hug, card, chocolates, my bad, forgive me, letter, note, present = gift, pardon = pardon me, excuse me, oops, my fault, kiss
  Fruits: apple, banana, orange, pear, strawberry, grape, pineapple, mango, peach, lemon, cherry, watermelon, plum, kiwi, raspberry, blueberry, melon, lime, grapefruit, apricot, blackberry, coconut, papaya, pomegranate, fig, tangerine, nectarine, passion fruit, lychee, date

  Kinds of soup: tomato, chicken, vegetable, mushroom, leek and potato, minestrone, onion = French onion, pea = pea and ham, lentil, pumpkin, carrot, noodle = chicken noodle, oxtail, chowder, miso
  Wobbly things: jelly, tooth = loose tooth, table, chair, toddler, ladder, bike = bicycle, legs, knees, rope bridge = bridge, custard, spinning top, wheel
  Out and about at night: owl, bat, fox, badger, hedgehog, cat, moth, burglar, raccoon, mouse, police, wolf, vampire, rat
  Signs that a party is over: guests leave, music stops, party bags = goody bags, lights come on, tidying up = cleaning up, yawning, parents arrive, empty plates, coats on, popped balloons, goodbyes, cake is gone, washing up = dishes
  Languages: English, French, Spanish, German, Italian, Chinese = Mandarin, Japanese, Russian, Portuguese, Arabic, Dutch, Greek, Hindi, Polish, Korean, Swedish, Welsh, Latin, Turkish, Danish, Norwegian, Irish, Hebrew, Urdu, Swahili, Thai, Finnish, sign language, Vietnamese, Punjabi

  Flavours of jam: strawberry, raspberry, apricot, blackcurrant, blackberry, plum, cherry, blueberry, grape, peach, fig, gooseberry, rhubarb, orange, marmalade
  You sprinkle it: salt, sugar, pepper, cheese, parmesan, hundreds and thousands = sprinkles, glitter, water, herbs, flour, cinnamon, confetti, seeds, fairy dust, cocoa, chocolate
  At the vet’s: dogs, cats, vet, rabbits, injections, needles, cages, medicine, table, cone, pet carrier, nurse, scales, owners, hamsters, treats
  Talent show acts: singer = singing, dancer = dancing, magician = magic, comedian = comedy, juggler = juggling, dog act = dog tricks, ventriloquist, acrobat = acrobatics, band, pianist = piano, impressionist = impressions, choir, gymnast = gymnastics, fire-eater
  Musical instruments: piano, guitar, drums, violin, flute, trumpet, saxophone = sax, clarinet, cello, recorder, trombone, harp, triangle, oboe, tuba, xylophone, banjo, ukulele, harmonica, organ, bagpipes, tambourine, accordion, double bass, keyboard, French horn, viola, bassoon, cymbals

  Food you have to peel: banana, orange, potato, carrot, onion, egg = boiled egg, garlic, apple, prawn = shrimp, mango, pineapple, kiwi, satsuma, tangerine = mandarin, avocado, grapefruit
  Comes in pairs: socks, shoes, gloves, earrings, eyes, twins, trousers = pants, ears, glasses, scissors, chopsticks, hands, skis, feet
  Animals that climb trees: monkey, squirrel, cat, koala, sloth, bear, leopard, snake, panda, raccoon, orangutan, lemur, possum, lizard
  What a snowman dreads: sun = sunshine, spring, rain, fire, summer, hairdryer, dogs, melting = thaw, children = kids, salt, rabbits, radiator, heater, hot drinks, snowplough = snowplow
  Five-letter animals: horse, tiger, zebra, sheep, mouse, snake, whale, shark, camel, panda, koala, eagle, otter, goose, hippo, rhino, llama, sloth, snail, moose, skunk, hyena, lemur, robin, squid, bison, gecko, raven

  In a jewellery box: ring, necklace, earrings, bracelet, brooch, watch, pearls, diamonds, chain, locket, ballerina, cufflinks, mirror, anklet
  Makes your eyes water: onions, crying, sadness, smoke, wind, chilli = chili, spicy food, laughing, hay fever = pollen, sad film = sad movie, dust, pain, yawning, soap, shampoo, mustard, sneezing
  In a prison: cells, bars, guards = warders, prisoners = inmates, keys, bunks = beds, handcuffs, uniforms, barbed wire, toilet, walls, exercise yard = yard, visitors, bad food, cameras
  What a clown wears: red nose = nose, big shoes = shoes, wig, make-up = face paint, bow tie, baggy trousers = baggy pants, hat, squirting flower = flower, braces = suspenders, gloves, ruff, smile, stripy socks
  Places to spend the night: hotel, tent, home, bed and breakfast = B&B, motel, hostel, caravan = trailer, friend’s house, car, cabin, camper van = RV = motorhome, hospital, cottage, boat, sleeper train = train, airport, sofa = couch, inn, castle, treehouse, igloo, cave, barn, beach, plane

  Sitting on a windowsill: plant = pot plant, cat, vase, photo = photo frame, flowers, candle, ornament, dust, bird, herbs, dead fly = fly, cactus, books, pie, clock
  Things that roar: lion, tiger, engine, dinosaur, crowd, fire, bear, dragon, sea, waves, thunder, motorbike = motorcycle, wind, jet = plane, waterfall
  Sports with a bat or racket: tennis, cricket, baseball, badminton, table tennis = ping-pong, squash, rounders, softball, pickleball, racquetball, padel, T-ball
  What your dog is thinking: food = feed me, walk = walkies, squirrel, ball = throw the ball, I love you, treats, cat, play = play with me, sleep = nap, belly rub, bone, postman = mailman, where are you going, what’s that smell
  Shapes and symbols: circle, square, triangle, rectangle, star, heart, diamond, oval, hexagon, pentagon, octagon, cross, arrow, cube, sphere, crescent, cone, cylinder, pyramid, rhombus, spiral, plus sign = plus, question mark, tick = check mark, hash = hashtag, semicircle, trapezium = trapezoid, ampersand

  Midnight snacks: cheese, biscuits = cookies, toast, cereal, chocolate, crisps = potato chips, ice cream, sandwich, pizza = cold pizza, cake, leftovers, crackers, popcorn, milk, banana
  Takes two people to use: seesaw = teeter-totter, tandem = tandem bike, walkie-talkies, phone = telephone, chessboard = chess, tennis court = tennis, stretcher, two-man saw = saw, canoe, kayak, skipping rope = jump rope, table tennis table, Christmas cracker = cracker, pantomime horse, wishbone
  For decorating a sandcastle: shells = seashells, flag, seaweed, pebbles = stones, feathers, sticks, driftwood, moat, starfish, sea glass, crab, lolly sticks = ice pop sticks, windmill = pinwheel, bottle tops
  Heard from the back seat: are we there yet = are we nearly there yet, I need the toilet = I need a wee = I need to pee, I’m hungry, I feel sick, I’m bored, slow down, stop poking me, snoring, singing, arguing = fighting, crying, turn it up, I spy, wrong way
  Words that end in “light”: sunlight, moonlight, daylight, spotlight, flashlight, headlight, highlight, twilight, starlight, candlelight, delight, flight, slight, skylight, night light, traffic light, street light, floodlight, torchlight, firelight, limelight, searchlight, lamplight, plight

  Stuck on the fridge: magnets, photos, drawings, shopping list = grocery list, calendar, notes, postcards, invitations, bills, letters, recipes, takeaway menu = menu, timetable = schedule, stickers
  Bright yellow: sun, banana, lemon, sunflower, daffodil, egg yolk = yolk, rubber duck, chick, canary, buttercup, sweetcorn = corn, taxi, school bus, custard, highlighter
  Around the campfire: marshmallows, songs = singing, guitar, stories = ghost stories, logs = wood, smoke, friends, tents, blankets, sausages, s’mores, chairs, hot chocolate = cocoa, scouts, mosquitoes
  Tricks to teach a pet: sit, roll over, fetch, stay, shake hands = paw = shake, play dead, lie down, beg, speak = talk, jump, high five, heel, spin, come
  In, on and other words for where: under, over, above, below, behind, beside, next to, between, inside, outside, near, in front, up, down, beneath, underneath, here, there, left, right, opposite, around, by, at, through, across, among, beyond

  Better dipped in chocolate: strawberries, marshmallows, banana, biscuits = cookies, nuts, raisins, pretzels, churros, apple, cherries, ice cream, orange, doughnuts = donuts, honeycomb, ginger
  Drips or leaks: tap = faucet, roof, nose, pipe, candle, ice cream, shower, bucket, pen, paint, boat, gutter, icicle, nappy = diaper, hose
  How to spot a tourist: camera, map, backpack = rucksack, selfies = taking photos, sunburn, accent, hat = sun hat, guidebook, shorts, socks and sandals, looking lost, bumbag = fanny pack, suitcase, souvenir T-shirt
  At a sleepover: pyjamas = pajamas = PJs, sleeping bags, films = movies, pillow fight, midnight feast = snacks, friends, pizza, popcorn, games, ghost stories, no sleep = staying up late, giggling, gossip, secrets, truth or dare, makeovers
  Found in a fairy tale: princess, prince, witch, castle, dragon, fairy, king, queen, giant, wolf, frog, forest = woods, stepmother, wand, dwarf, spell, tower, glass slipper, fairy godmother, troll, apple, mirror, beanstalk, knight, pumpkin, gingerbread house, spinning wheel, elf, happy ending

  In the junk drawer: batteries, rubber bands = elastic bands, pens, keys, string, tape, scissors, cables = chargers, paper clips, screws, takeaway menus = menus, candles, coins, matches, torch = flashlight
  Perfectly round: ball, circle, wheel, coin, moon = full moon, plate, marble, bubble, sun, ring, clock, pizza, globe, CD, orange
  Birds that can swim: duck, swan, penguin, goose, seagull = gull, pelican, puffin, moorhen, cormorant, coot, flamingo, albatross, loon, grebe
  Common fears: spiders, heights, the dark = darkness, snakes, flying, small spaces = claustrophobia, clowns, public speaking, needles = injections, dentist, deep water, mice, dogs, thunder
  Actions in a recipe: stir, mix, chop, bake, boil, whisk, fry, pour, slice, add, beat, peel, grate, simmer, roast, fold, knead, season, dice, sieve = sift, melt, grill = broil, blend, drain, mash, roll, serve, weigh, steam, sprinkle

  Too spicy for some: chilli = chili, curry, jalapenos, wasabi, hot sauce, mustard, vindaloo, pepper, horseradish, salsa, ginger, hot wings = wings, kimchi, pepperoni
  Swings to and fro: swing, pendulum, hammock, monkey, trapeze, door, gate, tail, rocking chair, bell, rope, arms, Tarzan, wrecking ball, metronome
  Cities for a romantic trip: Paris, Venice, Rome, New York, Florence, Prague, Vienna, London, Barcelona, Amsterdam, Verona, Bruges, Lisbon, Kyoto
  Ways to decide who goes first: toss a coin = coin toss = flip a coin, rock paper scissors, roll a dice = dice, youngest, draw straws = short straw, oldest, eeny meeny = eeny meeny miny moe, alphabetical order, cut the cards = highest card, names in a hat, vote, race, next birthday
  Animals starting with P: pig, panda, penguin, parrot, polar bear, pony, peacock, pigeon, panther, puma, porcupine, pelican, puffin, python, platypus, piranha, possum, prawn, porpoise, pheasant, partridge, pufferfish, pangolin, pike, praying mantis, plaice

  Jobs for the plumber: leak = leaking pipe, blocked toilet = toilet, dripping tap = tap = faucet, burst pipe, blocked drain = drain, boiler = water heater, blocked sink = sink, shower, radiator, washing machine, new bath = bath, dishwasher, flood
  Gets in a tangle: hair, headphones = earphones, wool = yarn, Christmas lights = fairy lights, cables = wires, necklace, string, shoelaces = laces, rope, hose, fishing line, kite, spaghetti, coat hangers, dog lead = leash
  At the bank: money = cash, cashier = teller, cash machine = ATM, safe = vault, queue = line, manager, pen, robber, security guard = guard, coins, cheques = checks, cameras, loans, counter
  What noisy neighbours do: loud music = music, parties, argue = fight, DIY = drilling, shout = yell, barking dog = dog, mow the lawn = mowing, play drums = drums, slam doors, stomp, loud TV, rev engines, sing, vacuum
  Birds: robin, eagle, sparrow, pigeon, owl, parrot, blackbird, crow, duck, swan, seagull = gull, penguin, chicken = hen, ostrich, magpie, hawk, flamingo, peacock, goose, dove, woodpecker, hummingbird, swallow, blue tit, turkey, kingfisher, emu, wren, budgie, heron

  Parts of a phone: screen, battery, camera, buttons, speaker, SIM card = SIM, microphone, case, charging port, apps, keypad = keyboard, torch = flashlight, chip, headphone socket = headphone jack
  Spotty or dotty: Dalmatian, ladybird = ladybug, leopard, cheetah, dice, dominoes, chickenpox, giraffe, toadstool, dress, freckles, measles
  Unusual places to live: cave, treehouse, boat = houseboat, lighthouse, igloo, windmill, castle, space station, space, van, bus, underground, bunker, tent, submarine, desert island, church, shoe
  Ways to earn pocket money: washing the car = car wash, babysitting, mowing the lawn = mowing, paper round = paper route, washing up = dishes, dog walking, tidying, vacuuming, lemonade stand, gardening, weeding, selling toys, taking out the bins = trash, losing a tooth, good grades
  Shout, mumble and other ways to talk: whisper, yell, scream, mutter, chat, murmur, sing, cry, gossip, argue, moan, whine, babble, bellow, grumble, lecture, chatter, shriek, ask, rant, chant, snap, boast, recite, drone

  Spots for a spare key: under the mat = doormat, under a flowerpot = plant pot, with a neighbour = neighbour = neighbor, under a rock = stone, shed, key safe = lockbox, above the door, letterbox = mailbox, garage, car, drawer, under a gnome = gnome, under the bin, wallet
  Has a lid: jar, saucepan = pan = pot, bin = trash can, box, toilet, teapot, bottle, eye, pen, lunchbox, kettle, coffee cup, laptop, piano
  Spotted on safari: lion, elephant, giraffe, zebra, rhino = rhinoceros, leopard, cheetah, hippo = hippopotamus, buffalo, hyena, antelope, wildebeest = gnu, monkey, crocodile, jeep
  What makes a toddler cry: falling over = falling, hunger = being hungry, tiredness = being tired, being told no = no, bedtime, lost toy, dropped ice cream, wrong cup, sharing, bath time = bath, teething, loud noises, vegetables, mum leaving = mom leaving, injections = shots
  Words for how food tastes: sweet, sour, salty, bitter, spicy, delicious, bland, savoury = savory, yummy, tasty, disgusting, tangy, hot, creamy, rich, fruity, smoky, sharp, tart, burnt, yucky, nutty, cheesy, peppery, umami, fresh, minty, stale

  Served with ice cubes: cola, water, lemonade, iced tea, iced coffee, orange juice = juice, squash = cordial, milkshake, ginger ale, smoothie
  Purple things: grapes, plum, aubergine = eggplant, lavender, violet, amethyst, bruise, beetroot = beet, red cabbage = cabbage, blackcurrant, lilac, royal robe, blackberry, iris
  Natural disasters: earthquake, tsunami = tidal wave, flood, volcano = eruption, hurricane, tornado = twister, wildfire = forest fire = bushfire, avalanche, drought, landslide = mudslide, blizzard, meteor strike, sinkhole
  What people dream about: flying, falling, being chased, teeth falling out = teeth, exams, school, monsters, being late, winning the lottery = money, love, holidays = vacations, food, family, work
  Parts of a car: wheel, engine, steering wheel, door, seat, tyre = tire, brakes, windscreen = windshield, boot = trunk, bonnet = hood, mirror, headlights, exhaust, seat belt, wipers, gearstick = gear shift, horn, bumper, clutch, battery, window, indicator = turn signal, accelerator = gas pedal, dashboard, handbrake, radio, airbag, roof, glovebox

  Buttons on a remote control: volume, power = on = off, mute, play, pause, channel, rewind, fast forward, menu, stop, OK = select, record, numbers, back, guide, subtitles
  Made in layers: cake, lasagne = lasagna, onion, trifle, sandwich, rock, burger, pastry, clothes, Earth, plywood, tiramisu, skin, wall, haircut
  Living under a rock: woodlouse = pill bug = slater, worm, ant, beetle, spider, slug, centipede, snail, crab, scorpion, snake, earwig, lizard, toad, millipede
  Ways to celebrate a win: cheer, party, dance, high five, jump, hug, fist pump = punch the air, lap of honour = victory lap, lift the trophy, meal out = dinner, fireworks, sing, cake, parade
  Foods starting with P: pizza, pasta, potato, peas, pear, peach, pineapple, pie, pancake, popcorn, pork, plum, pepper, peanut, pumpkin, pickle, porridge, prawn, pudding, parsnip, pretzel, pepperoni, pomegranate, papaya, pastry, pistachio, prune, pesto, paella, parsley

  Never put this in a microwave: metal, foil = tin foil, egg, fork, phone, spoon, plastic, can = tin, grapes, battery, aerosol, polystyrene, knife
  Round and round it spins: wheel, spinning top = top, washing machine, Earth, merry-go-round = carousel, fan, roundabout, record, windmill, propeller, Ferris wheel, tornado, ballerina, coin, hamster wheel
  In a courtroom: judge, jury, lawyer = barrister = attorney, witness, gavel = hammer, defendant = accused, wig, dock, evidence, Bible, police, clerk, oath, verdict, robes
  In a villain’s secret lair: henchmen = minions, cat = white cat, shark tank = sharks, laser, trapdoor, computers, screens, big red button = self-destruct button, swivel chair = chair, weapons, prisoner, map, money, gold, lava
  Where you can find water: sea = ocean, river, lake, tap = faucet, pond, bottle, swimming pool = pool, bath, well, puddle, stream, cloud, toilet, shower, waterfall, fountain, reservoir, kettle, canal, sink, hose, fish tank, spring, oasis, your body, cactus, swamp, radiator

  Painful to step on barefoot: toy brick = building block, glass = broken glass, plug, drawing pin = pin = thumbtack, nail, stones = pebbles, gravel, hot sand, thorn, bee, sea urchin, shells, toy car, hot coals, thistle, splinter
  Comes in a bunch: bananas, grapes, flowers, keys, carrots, balloons, herbs, asparagus, roses, radishes, hair, spring onions = scallions, friends, celery
  Pictures on road signs: arrow, children, deer, car, bike = bicycle, roadworks = man digging, person walking = pedestrian, train, falling rocks, cow, lorry = truck, traffic lights, bend, plane, roundabout
  Jobs with a uniform: police = police officer = policeman, nurse, firefighter = fireman, soldier = army, pilot, chef, postman = mail carrier, flight attendant = cabin crew, sailor = navy, paramedic, doctor, security guard, waiter, bus driver
  Animal parts that people lack: tail, wings, horns, beak = bill, claws, fur, feathers, fins, gills, hooves, trunk, scales, shell, antlers, tusks, paws, whiskers, tentacles, antennae = feelers, pouch, hump, mane, fangs, udder, flippers, sting = stinger, webbed feet, snout

  Better when it’s homemade: bread, cake, soup, biscuits = cookies, jam, pizza, pie, lasagne = lasagna, lemonade, roast dinner, pasta, ice cream, curry, birthday card = card, gravy
  Has strings attached: guitar, puppet = marionette, kite, violin, balloon, yo-yo, harp, apron, tennis racket = racket, piano, tea bag, cello, parachute, hoodie, bow
  On the forest floor: leaves, twigs = sticks, mushrooms = toadstools = fungi, moss, pine cones, acorns, ants, roots, ferns, logs, beetles, mud, soil, pine needles, bluebells, footprints
  Characters who can fly: Superman, Peter Pan, Tinker Bell, Dumbo, Mary Poppins, Iron Man, Harry Potter, Santa = Father Christmas, Wonder Woman, Buzz Lightyear, Thor, Rudolph, Tooth Fairy, Cupid, Aladdin
  Desserts and sweet treats: ice cream, cake, apple pie, cheesecake, brownie, chocolate, trifle, jelly, biscuit = cookie, doughnut = donut, crumble, tiramisu, mousse, cupcake, custard, pancakes, fudge, rice pudding, meringue, pavlova, waffles, eclair, sorbet, sticky toffee pudding, muffin, creme brulee, sundae, profiteroles, fruit salad

  Tastier the next day: curry, pizza, stew = casserole, lasagne = lasagna, chilli = chili, soup, bolognese, Chinese = Chinese food, cake, roast dinner, turkey, trifle, pasta, potato salad
  Rattles when you shake it: baby’s rattle = rattle, maracas, piggy bank = money box, pills = pill bottle, keys, tambourine, dice, matchbox = matches, spray can, rattlesnake, jigsaw, sweets = candy, present, cereal box
  Animals that sleep a lot: sloth, cat, koala, bear, dormouse, lion, dog, bat, hedgehog, panda, hamster, tortoise, owl, snake
  Dream jobs at age six: astronaut, firefighter = fireman, vet, footballer = soccer player, teacher, police officer = police = policeman, doctor, princess, ballerina, dancer, train driver, pop star, singer, pilot, superhero, zookeeper
  Ways to keep fit: running = jogging, swimming, walking, cycling = biking, gym, yoga, weights = weightlifting, dancing, football = soccer, tennis, press-ups = push-ups, sit-ups, Pilates, skipping = jump rope, rowing, hiking, aerobics, boxing, squats, climbing, taking the stairs, star jumps = jumping jacks, stretching, gardening, karate, plank, eating well

  Arrives in the mail: letter, bill, parcel = package, birthday card = card, postcard, junk mail, flyers, magazine, catalogue = catalog, invitation, bank statement, cheque = check, passport, newspaper, tickets, fine
  Leaves a trail: snail, slug, plane = aeroplane = jet, boat = ship, comet, muddy boots, footprints, Hansel and Gretel, ants, rocket, perfume, skis, snake, shooting star, tractor
  Fun on a cruise ship: swimming = pool, eating, buffet, dancing, shows, sunbathing, bingo, karaoke, spa, water slide, mini golf, quiz, shuffleboard, cinema = movies
  Costume party favourites: pirate, witch, superhero, vampire, Dracula, ghost, princess, cowboy, clown, cat, Batman, zombie, fairy, Spider-Man, skeleton, Elvis
  Italian food and drink: pizza, spaghetti, lasagne = lasagna, pasta, risotto, tiramisu, gelato = ice cream, ravioli, carbonara, bolognese, mozzarella, parmesan, espresso, cappuccino, pesto, gnocchi, focaccia, bruschetta, ciabatta, penne, salami, minestrone, calzone, panna cotta, olive oil, cannelloni, Parma ham = prosciutto, panettone

  Where the cat shouldn’t sit: keyboard, laptop, table, kitchen counter = worktop, your face, head, cooker = stove = hob, clean washing = laundry, pillow, cot = crib, road, sink, newspaper, bed, car roof, my chair, Christmas tree
  Comes on a roll: toilet paper = loo roll, tape = sticky tape, kitchen roll = paper towels, foil = tin foil, wrapping paper, cling film = plastic wrap, wallpaper, carpet, bin bags = trash bags, ribbon, stickers, fabric, film, turf, tickets
  In every child’s drawing: sun, house, tree, flowers, family, clouds, stick people = stick figures, rainbow, grass, sky, dog, birds, smiley face, cat, hearts
  Ways to wake a heavy sleeper: cold water = water, alarm = alarm clock, shake them = shaking, shout = yell, loud music = music, pull off the covers, tickle, open the curtains, bacon, coffee, turn on the light, air horn, jump on the bed, bang pans, kiss
  Surnames that are jobs: Smith, Baker, Taylor, Cook, Carpenter, Butcher, Farmer, Potter, Miller, Fisher, Hunter, Cooper, Mason, Butler, Gardener = Gardner, Shepherd, Barber, Carter, Weaver, Porter, Archer, Fletcher, Brewer, Thatcher, Knight, Bishop, Painter, Singer, Clark = Clerk

  Too messy to eat politely: spaghetti, ribs, burger, chicken wings = wings, tacos, corn on the cob, watermelon, mango, ice cream, doughnut = donut, lobster, noodles, kebab, soup, croissant
  Faster than a car: plane = aeroplane = jet, train, rocket, light, sound, motorbike = motorcycle, falcon, helicopter, Superman, lightning, comet
  Signs of spring: daffodils, lambs, blossom, flowers, birdsong = birds singing, buds, longer days, sunshine, warmer weather, chicks, Easter, tulips, bees, showers, rain, snowdrops, nests
  Shouted from the sidelines: come on, go = go go go, shoot, pass, run, goal, foul, ref = referee, offside, well done, boo, defence = defense, keep going, man on
  Kinds of TV show: news, comedy, drama, cartoon, documentary, quiz, soap = soap opera, reality, game show, cooking = cookery, sport, sitcom, talk show = chat show, nature = wildlife, crime = detective, talent show, weather, children’s = kids, sci-fi = science fiction, travel, makeover, history, gardening, thriller, music, shopping

  Handy when the lights go out: torch = flashlight, candle, matches, phone, lantern, batteries, lighter, generator, glow stick, fuse, blanket, fire, radio, head torch = headlamp
  Comes as a spray: deodorant, hairspray, perfume, paint, air freshener, fly spray, insect repellent = bug spray, sun cream = sunscreen, cleaner, whipped cream = cream, polish, oil = cooking oil, fake tan, nasal spray
  Cutest animals alive: puppy, dog, kitten, cat, panda, rabbit = bunny, koala, otter, penguin, hamster, red panda, lamb, duckling, hedgehog, seal, sloth, guinea pig
  How to embarrass a teenager: dance, kiss them = kiss, sing, baby photos, use slang, hug them = hug, dad jokes = jokes, wear silly clothes, talk to their friends, use a pet name = nickname, say I love you, ask about their crush, exist, wave at school
  Made with flour: bread, cake, biscuits = cookies, pasta, pancakes, pizza, pastry, muffins, scones, pie, doughnuts = donuts, waffles, noodles, dumplings, brownies, croissants, bagels, tortillas, batter, Yorkshire pudding, crumble, crackers, gravy, white sauce, naan, pretzels, play dough, glue, paste

  Food on a stick: kebab = skewer, lollipop, ice lolly = ice pop, candyfloss = cotton candy, toffee apple = candy apple, corn dog, marshmallow, satay, cheese and pineapple, sausage, corn on the cob, cake pop, olive
  Has teeth but never eats: comb, saw, zip = zipper, gear = cog, rake, key, fork, skull, skeleton, chainsaw, hair clip, doll, stamp, trap
  Places to keep quiet: library, church, cinema = movies, exam, hospital, theatre = theater, museum, classroom, baby’s room = nursery, court = courtroom, graveyard = cemetery, quiet carriage, golf course
  What people collect: stamps, coins, trading cards = cards, shells, records = vinyl, books, dolls, comics, stickers, fridge magnets = magnets, rocks = stones, cars, art, paintings, autographs, postcards
  Rhymes with “day”: say, play, may, way, pay, hay, bay, stay, grey = gray, lay, ray, clay, pray, tray, spray, away, they, sleigh, weigh, sway, stray, today, okay, delay, neigh, jay, obey, ballet, display

  Worn around the neck: necklace, scarf, tie, bow tie, collar, chain, medal, lanyard, pendant, choker, locket, stethoscope, bib, pearls, whistle
  Full of holes: Swiss cheese = cheese, sieve = strainer, colander, net, sponge, old socks = socks, golf course, road, grater, crumpet, tea bag, lace, shower head, alibi, honeycomb
  Inside a castle: dungeon, king, throne, queen, knights, armour = armor, tower, ghost, great hall = banquet hall, spiral stairs = stairs, tapestries, princess, swords, drawbridge, secret passage
  Family squabbles are about this: money, TV, remote, chores, washing up = dishes, food, dinner, front seat, bathroom, bedtime, politics, toys, screen time, mess, board games = games, homework, heating = thermostat
  Furniture: table, chair, sofa = couch = settee, bed, wardrobe, desk, chest of drawers, bookcase = bookshelf, armchair, stool, coffee table, cupboard, bedside table = nightstand, dresser, bench, sideboard, cabinet, footstool = ottoman, shelf, dressing table, cot = crib, rocking chair, bunk bed, beanbag, lamp, futon, TV stand

  Kinds of cake: chocolate, carrot, sponge = Victoria sponge, birthday, cheesecake, fruit cake, lemon = lemon drizzle, cupcake, wedding, red velvet, coffee, Christmas, banana, Black Forest, ginger
  Goes rusty: nail, car, bike = bicycle, iron, gate, chain, tools, tin can = can, hinge, ship, key, lock = padlock, screw, pipes, skills
  Where you need a ticket: train, cinema = movies, concert, plane = flight, bus, theatre = theater, football match = match = game, museum, zoo, theme park = amusement park, car park = parking lot, ferry, raffle, festival
  Excuses for being late: traffic, overslept = slept in, missed the bus, alarm didn’t go off = alarm, car broke down, train was late = train delayed, lost my keys, got lost, flat tyre = flat tire, weather, kids = children, forgot, dog, lost track of time, couldn’t park
  Nearly always red: blood, strawberry, tomato, fire engine = fire truck, cherry, stop sign, ketchup, ruby, poppy, raspberry, ladybird = ladybug, postbox, Santa’s suit, lips, rose, London bus, heart, Rudolph’s nose, fire extinguisher, Mars, chilli = chili, brick, radish, cranberry, holly berry, lobster, brake light

  Goes in the oven: cake, chicken, pizza, bread, potatoes, pie, biscuits = cookies, turkey, lasagne = lasagna, casserole, chips = fries = french fries, baking tray = baking sheet, roast beef = beef, fish, muffins
  You climb it: mountain, ladder, tree, stairs, hill, wall, rope, climbing frame = jungle gym, cliff, fence, rock, tower, pole, beanstalk
  Animals with enormous ears: elephant, rabbit = bunny, hare, donkey, fennec fox = fox, bat, basset hound, mouse, kangaroo, koala, deer, spaniel, aardvark, bush baby
  People who wear a mask: surgeon, doctor, robber, burglar, superhero, dentist, Batman, Zorro, nurse, diver, welder, wrestler, fencer, Spider-Man, Phantom of the Opera = Phantom, goalie = goalkeeper, firefighter
  Special days of the year: Christmas, birthday, Easter, Halloween, New Year’s Day = New Year, Valentine’s Day, Mother’s Day, Father’s Day, New Year’s Eve, Thanksgiving, Christmas Eve, Boxing Day, anniversary, Bonfire Night = Guy Fawkes Night, St Patrick’s Day, Independence Day = Fourth of July, April Fools’ Day, Pancake Day = Shrove Tuesday, Diwali, Eid, Hanukkah = Chanukah, Good Friday, Chinese New Year = Lunar New Year, Remembrance Day, May Day, Passover, midsummer

  Piled on a pancake: syrup = maple syrup, sugar, lemon, strawberries, butter, chocolate = chocolate spread, banana, cream = whipped cream, blueberries, bacon, ice cream, honey, jam, cheese
  Things that float: boat, wood, log, duck, balloon, cork, ice, rubber duck, cloud, leaf, feather, bubble, raft, buoy, ball, oil
  In ancient Egypt: pyramids, mummies, pharaohs, Sphinx, Nile, hieroglyphics = hieroglyphs, Cleopatra, Tutankhamun = King Tut, tombs, cats, sand, camels, papyrus, gold, scarabs
  Sure to get a giggle: tickling = tickles, joke, fart, funny face = silly face, falling over, burp, clown, cat videos, silly voice, whoopee cushion, blowing a raspberry, peekaboo, rude word, silly dance
  Parts of a plant or tree: leaf, root, stem = stalk, flower, branch, trunk, petal, bark, seed, fruit, twig, bud, thorn, pollen, sap, blossom, berry, bulb, shoot, stamen, nut, cone, needle, pod, nectar, stump, sepal

  Comes in a jar: jam = jelly, honey, peanut butter, pickles = gherkins, mayonnaise = mayo, olives, marmalade, coffee, mustard, pasta sauce, pesto, baby food, chocolate spread, face cream, cookies
  Has a screen: TV = television, phone, computer, laptop, tablet, cinema = movie theater, watch = smartwatch, cash machine = ATM, satnav = GPS, camera, calculator, games console, e-reader, car
  Fairground rides: Ferris wheel = big wheel, dodgems = bumper cars, roller coaster, merry-go-round = carousel, ghost train, teacups, waltzer, helter-skelter, pirate ship, log flume, swings, drop tower, fun house, tunnel of love
  Classroom mischief: passing notes, paper planes = paper airplanes, talking = chatting, throwing things, cheating, copying, chewing gum = gum, spitballs, drawing on the desk = graffiti, pulling faces, texting, phone, silly noises, flicking rubber bands
  Building materials: brick, wood = timber, concrete, cement, stone, steel, glass, sand, plaster, tiles, slate, straw, mortar, marble, mud, clay, iron, plastic, nails, insulation, gravel, plywood, plasterboard = drywall, bamboo, granite, breeze block = cinder block, copper, ice

  Ways to cook an egg: fried, scrambled, boiled, poached, omelette = omelet, baked, sunny side up, over easy, devilled = deviled, eggs Benedict = Benedict, microwaved, Scotch egg, frittata, coddled
  Things that beep: microwave, car = car horn, alarm clock = alarm, smoke alarm = smoke detector, phone, washing machine, reversing lorry = truck, checkout, scanner, oven, timer, watch, robot, heart monitor, metal detector, computer, Road Runner
  Flowers in a bouquet: rose, lily, tulip, carnation, daisy, sunflower, daffodil, orchid, chrysanthemum, peony, baby’s breath = gypsophila, freesia, iris, lavender
  Fairy-tale villains: Big Bad Wolf = wolf, witch = wicked witch, stepmother = wicked stepmother, Evil Queen = wicked queen, giant, Rumpelstiltskin, troll, stepsisters = ugly sisters, Captain Hook = Hook, Maleficent, ogre, dragon, Snow Queen, Ursula = sea witch
  Animals at the zoo: lion, elephant, giraffe, tiger, monkey, zebra, penguin, gorilla, bear, snake, hippo = hippopotamus, rhino = rhinoceros, flamingo, meerkat, crocodile, panda, kangaroo, camel, chimpanzee = chimp, sea lion, lemur, parrot, leopard, otter, cheetah, tortoise, orangutan, sloth, wolf

  Kinds of bean: baked, kidney, green = French, black, broad = fava, runner, coffee, jelly, butter = lima, soya = soy, pinto, cocoa, haricot = navy, cannellini
  Slimy to touch: slug, snail, frog, worm, seaweed, fish, eel, snot = mucus, jellyfish, mud, soap, egg white = raw egg, algae, frogspawn, octopus
  Reasons to stop the car: red light = traffic lights, toilet = bathroom break, petrol = gas = fuel, flat tyre = flat tire = puncture, police, feeling sick = carsick, food, breakdown, animal in the road, lost, arrived, traffic jam, pedestrian, view
  First thing in the morning: wake up, coffee, toilet = wee = pee, brush teeth, shower, breakfast, alarm, stretch, check phone, tea, yawn, get dressed, snooze, open the curtains
  Done with your hands: clap, wave, write, hold, point, shake, catch, throw, type, draw, wash, knit, pray, eat, scratch, grab, stroke = pet, tickle, click = snap, paint, sew, squeeze, push, pull, knock, high five, salute

  Household bills: electricity = electric, gas, water, phone, internet = broadband = wifi, rent, mortgage, council tax = property tax = rates, insurance, TV = TV licence, cable, groceries = food, heating, credit card, streaming
  Orange, but not an orange: carrot, pumpkin, goldfish, tiger, traffic cone = cone, sunset, basketball, fire = flames, apricot, fox, autumn leaves, sweet potato, orangutan, life jacket
  Woven into a bird’s nest: twigs = sticks, grass, feathers, leaves, moss, straw, hay, hair, string, mud, wool, fur, plastic, paper, cobwebs
  Ways to say hello: hi, hey, wave, good morning, howdy, bonjour, hola, handshake = shake hands, hiya, g’day, hug, yo, what’s up = sup, ciao, greetings
  Ways to travel: car, plane = aeroplane = airplane, train, bus, boat, bike = bicycle, walk = on foot, taxi = cab, helicopter, motorbike = motorcycle, horse, tram, ferry, scooter, underground = subway = tube, hot-air balloon, skateboard, run, rocket, coach, submarine, camel, canoe, swim, skis, hitchhike, sledge = sled, cable car

  Goes with a cup of tea: biscuit = cookie, milk, sugar, cake, scone, toast, lemon, saucer, sandwich, honey, chat, gossip, crumpet, book, teaspoon = spoon
  Zips up: jacket, coat, jeans, trousers = pants, bag, tent, sleeping bag, suitcase, dress, boots, hoodie, pencil case, purse = wallet, backpack = rucksack, wetsuit, skirt
  Best spots for a great view: mountain = mountain top, hill, tower, cliff, plane = aeroplane = airplane, skyscraper, roof = rooftop, balcony, hot-air balloon, lighthouse, Ferris wheel = big wheel, bridge, treetop = tree, beach, space
  Done when nobody’s looking: pick your nose, dance, fart, sing, scratch, sneak a snack, talk to yourself, drink from the carton, lick the plate, cheat, pull faces, burp, sniff your armpits
  Sports: football = soccer, tennis, basketball, rugby, cricket, swimming, golf, baseball, hockey, volleyball, athletics = track and field, badminton, netball, boxing, cycling, skiing, gymnastics, table tennis = ping-pong, American football, rowing, ice hockey, squash, surfing, archery, judo, fencing, wrestling, sailing, snooker, darts

  For building a blanket fort: blankets, pillows, chairs, cushions, sheets, sofa = couch = settee, pegs = clothespins, table, fairy lights, torch = flashlight, string = rope, books, broom, duvet = comforter
  Bumpy or lumpy: road, porridge = oatmeal, custard, mattress, gravy, mashed potato = mash, camel, toad, cobbles = cobblestones, goosebumps, cottage cheese, speed bump, flight, Braille
  Baby animals: puppy = pup, kitten, lamb, calf, chick, cub, foal, piglet, duckling, kid, joey, tadpole, fawn, cygnet, gosling
  What makes a good friend: kindness = kind, loyalty = loyal, honesty = honest, funny = sense of humour = sense of humor, listening = good listener, trust = trustworthy, fun, caring, sharing, generous, keeps secrets, reliable, supportive, patience = patient, helpful
  Jobs in show business: actor = actress, singer, dancer, director, producer, comedian, musician, magician, presenter = host, writer = scriptwriter, camera operator = cameraman, make-up artist, stunt double = stuntman, agent, costume designer, choreographer, clown, DJ, extra, stage manager, lighting technician, sound engineer, composer, acrobat, editor, conductor, ventriloquist

  On top of a birthday cake: candles, icing = frosting, sprinkles = hundreds and thousands, name, chocolate, cream, cherries, strawberries, sweets = candy, number = age, happy birthday, sparkler, flowers, figures
  Buzzes or hums: bee, fly, fridge = refrigerator, wasp, phone, mosquito, hummingbird, doorbell, buzzer, electric toothbrush, razor = shaver, fan, computer, drone, alarm, power lines
  Animals with no legs: snake, worm, fish, slug, snail, whale, shark, dolphin, eel, jellyfish, seal, seahorse, maggot, oyster
  Done with your eyes shut: sleep, kiss, sneeze, dream, pray, make a wish, meditate, wash your hair, count in hide-and-seek, blink, listen to music, swim underwater, pin the tail on the donkey, yawn
  Hop, crawl and other ways to move: walk, run, jump, skip, swim, fly, roll, slide, jog, climb, dance, gallop, march, tiptoe, slither, sprint, leap, creep, shuffle, waddle, stroll, trot, limp, bounce, glide, wriggle, stagger, cartwheel

  Best spots for hide-and-seek: under the bed, wardrobe = closet, behind the curtains = curtains, cupboard, behind the door, behind the sofa = behind the couch, under the table, bath = bathtub, shed, up a tree = tree, bushes, laundry basket, attic = loft, under the stairs, box
  Painfully slow: snail, tortoise, turtle, sloth, traffic, internet, wifi, queue = line, slug, paint drying, old computer, tractor, glacier, being on hold, kettle, Monday
  Extinct creatures: dodo, dinosaur, mammoth = woolly mammoth, T rex = tyrannosaurus, sabre-toothed tiger = saber-toothed tiger, pterodactyl, triceratops, Tasmanian tiger = thylacine, stegosaurus, megalodon, velociraptor = raptor, diplodocus, moa, passenger pigeon
  Names for your sweetheart: darling, honey, love, baby, sweetie, dear, sugar, angel, pumpkin, sweet pea, treasure, gorgeous, cupcake
  Ways to describe hair: curly, straight, long, short, blonde = blond, wavy, brown = brunette, frizzy, black, ginger = red, grey = gray, thick, thin, greasy, shiny, messy, spiky, silky, tangled, dry, dyed, white, fine, dark, soft, plaited = braided, shaved

  Always running out: milk, time, toilet paper = toilet roll = loo roll, money, bread, battery, patience, petrol = gas = fuel, coffee, toothpaste, ink = printer ink, eggs, energy, tea bags
  Sour enough to make you wince: lemon, lime, vinegar, sour sweets = sour candy, grapefruit, sour milk, pickles = gherkins, rhubarb, gooseberries, green apple, cooking apple, sherbet, cranberries, sauerkraut, yoghurt = yogurt
  Near the North Pole: polar bear, ice, Santa = Father Christmas, snow, reindeer = caribou, elves, seal, iceberg, igloo, walrus, northern lights = aurora, Arctic fox, Greenland, huskies, explorer
  Famous cats: Garfield, Tom, Puss in Boots, Cheshire Cat, Sylvester, Felix, Cat in the Hat, Simba, Top Cat, Pink Panther, Bagpuss, Tigger, Mog, Crookshanks
  Arts and crafts: painting, drawing, knitting, sewing, pottery, crochet, origami, sculpture, embroidery, woodwork, weaving, collage, papier-mache = paper mache, photography, cross-stitch, quilting, jewellery making = jewelry making, scrapbooking, calligraphy, mosaic, colouring = coloring, carving, card making, candle making, printing, glass blowing, tie-dye, macrame

  Into the mixing bowl: flour, eggs, sugar, butter, milk, baking powder, salt, vanilla, cocoa, chocolate chips, spoon, whisk, water, raisins, yeast
  Taller than a giraffe: skyscraper, tree, mountain, house, Eiffel Tower, crane, lighthouse, church, pylon, lamp post, Big Ben, dinosaur, wind turbine, rocket, flagpole
  Must-haves on a desert island: water, knife, food, matches, lighter, shelter, tent, sun cream = sunscreen, boat, book, fishing rod, phone, rope, hammock, friend, radio, first-aid kit
  Annoying habits: nail biting = biting nails, nose picking = picking your nose, snoring, loud chewing = chewing loudly, interrupting, sniffing, humming, cracking knuckles, whistling, tapping, being late, pen clicking, leaving the seat up
  Girls’ names starting with M: Mary, Maria, Megan, Molly, Margaret, Mia, Michelle, Maya, Melissa, Madison, Martha, Matilda, Maisie, Millie, Melanie, Monica, Mandy, Madeleine = Madeline, Maggie, May = Mae, Miranda, Marie, Mabel, Marilyn, Maureen, Miriam, Meredith, Morgan

  Goes in the recycling: paper, cardboard, boxes, cans = tins, glass, plastic bottles = bottles, newspaper, plastic, jars, cartons, magazines, foil, junk mail, egg boxes = egg cartons, yoghurt pots = yogurt cups
  Sharp or prickly: cactus, knife, hedgehog, needle, thorn, pin, porcupine, holly, rose, scissors, broken glass = glass, barbed wire, thistle, razor, beard
  Easy places to get lost: forest = woods, maze, city, desert, jungle, shopping centre = mall, airport, hospital, sea = ocean, cave, mountains, supermarket, car park = parking lot, crowd, fog
  Party games: musical chairs, pass the parcel, pin the tail on the donkey = pin the tail, charades, musical statues = freeze dance, hide-and-seek, Simon says, pinata, truth or dare, sleeping lions, blind man’s buff, treasure hunt, limbo, apple bobbing
  Animals starting with C: cat, cow, camel, crocodile, cheetah, chicken, crab, chimpanzee = chimp, crow, caterpillar, chameleon, cobra, coyote, chipmunk, cougar, cod, canary, chinchilla, cockroach, cricket, centipede, crane, capybara, cuckoo, caribou, clam, cockatoo, carp

  Sauces worth a big dollop: ketchup = tomato sauce, mayonnaise = mayo, barbecue = BBQ, mustard, brown sauce, gravy, chilli sauce = hot sauce, tartare = tartar, apple sauce, ranch, cranberry, garlic, aioli, mint, custard, salsa
  Comes in threes: little pigs = three little pigs, triplets, bears = three bears, wise men = three kings, musketeers, blind mice, wishes, traffic lights, bad luck, buses, tricycle wheels, primary colours = primary colors, billy goats, medals
  What can go wrong in a tent: leak = rain, collapse = falls down, blows away, bugs = insects, broken zip = broken zipper, bear, flat airbed, cold, fire, snoring, missing pegs, flood, rip = tear, broken pole
  Parts of a quick disguise: wig, moustache = mustache, hat, sunglasses = dark glasses, beard, glasses, mask, false nose = fake nose, coat = trench coat, make-up, scarf, accent, newspaper, eye patch
  Parts of a ship: deck, sail, mast, anchor, bow, stern, hull, rudder, cabin, porthole, wheel = helm, engine, funnel, crow’s nest, galley, bridge, propeller, keel, lifeboat, port, starboard, rigging, hold, gangplank = gangway, flag, figurehead, hatch

  On a bedside table: lamp, book, alarm clock = clock, water = glass of water, phone, glasses, tissues, charger, photo, medicine, pills, watch, hand cream, lip balm, candle
  Easy to knock over: glass, drink, vase, dominoes, skittles = bowling pins, lamp, house of cards, bottle, cup, mug, tower of blocks, candle, bike = bicycle, plant, traffic cone, salt
  Ways to cross a river: bridge, swim, boat, ferry, stepping stones, wade = ford, raft, jump, canoe, kayak, tunnel, rope swing, fly, log, zip wire = zip line, horse
  Comic-book sound effects: pow, bang, boom, kapow, zap, wham, crash, bam, splat, whoosh, kaboom, thud, smash, boing
  Spooky things: ghost, witch, skeleton, vampire, zombie, haunted house, graveyard = cemetery, bat, spider, cobweb, werewolf, darkness = the dark, black cat, pumpkin = jack-o’-lantern, mummy, monster, skull, full moon, fog, creaking door, clown, doll, shadow, owl, scream, footsteps, howling

  Done in front of a mirror: brush teeth, make-up, brush hair = do your hair, shave, check your outfit, pull faces = make faces, squeeze spots = pop pimples, dance, selfie, pluck eyebrows, sing, flex, pose, tie a tie, practise a speech = practice a speech, floss
  Smells terrible: fart, skunk, poo = poop, rotten eggs, socks, rubbish = garbage = trash, bins, feet, fish, sewer, drains, sweat = BO, vomit = sick, manure, sour milk, nappy = diaper, cheese
  Big cats: lion, tiger, leopard, cheetah, jaguar, panther, puma = cougar = mountain lion, snow leopard, liger
  Skills you never forget: riding a bike = cycling, swimming, reading, walking, driving, writing, tying shoelaces, talking, whistling, counting, cooking, skating, knitting, typing
  Feelings and moods: happy, sad, angry, excited, scared = afraid = frightened, tired, bored, nervous, jealous, surprised, grumpy, calm, worried, lonely, confused, proud, embarrassed, anxious, love, annoyed, shy, guilty, disappointed, hopeful, frustrated, disgusted, content, relaxed, grateful

  Too heavy to carry upstairs: piano, wardrobe, sofa = couch = settee, bed, fridge = refrigerator, washing machine, elephant, bath = bathtub, safe, mattress, car, pool table, bookcase
  Shaped like a triangle: pyramid, pizza slice = pizza, roof, sandwich, tortilla chip = nacho, road sign, sail, tent, mountain, Christmas tree, cheese, samosa, coat hanger, bunting, set square
  Places to take your shoes off: home, beach, bed, swimming pool = pool, mosque, temple, bath, airport security = airport, friend’s house, shoe shop = shoe store, bouncy castle = bounce house, yoga, bowling alley, soft play, Japan
  What people doodle: flowers, hearts, stars, faces, spirals = swirls, cubes, boxes, their name, stick men = stick figures, circles, houses, cats, eyes, arrows, squiggles
  Names that are also words: Rose, Mark, Bill, Lily, Will, Daisy, Grace, Hope, Jack, May, Joy, Holly, Ruby, Pat, Sue, Rob, Frank, Faith, Violet, Ivy, Dawn, Summer, Amber, Penny, Poppy, Robin, Cliff, Ray, Bob, Pearl

  Goes well with rice: curry, chicken, chilli = chili, beans, stir-fry, fish, soy sauce, egg, peas, prawns = shrimp, vegetables, sweet and sour, beef, dal = dhal, tofu
  Stacks up neatly: plates, books, chairs, boxes, bricks, cups, bowls, pancakes, coins, paper, blocks, cards, towels, logs, cans = tins
  Packed for a camping trip: tent, sleeping bag, torch = flashlight, stove, food, matches, water, insect repellent = bug spray, airbed = air mattress, chairs, pillow, marshmallows, boots, toilet paper, map
  Ways to calm down: deep breaths = breathe, count to ten, walk, music, bath, meditate, cup of tea = tea, yoga, sleep = nap, read, hug, exercise, stroke a pet, talk to someone
  Two-letter words: it, is, to, in, on, at, no, go, me, we, up, so, be, do, he, if, of, or, my, by, us, as, am, an, hi, oh, ox, ah

  Kinds of hat: baseball cap = cap, top hat, beanie = woolly hat, bowler, cowboy hat, sombrero, beret, sun hat, fedora, bucket hat, fez, hard hat, flat cap, trilby, straw hat
  Covered in stripes: zebra, tiger, bee, candy cane, flag, pyjamas = pajamas, wasp, zebra crossing = crosswalk, barcode, deckchair, shirt, skunk, toothpaste, barber’s pole, rainbow
  On a building site: crane, bricks, digger = excavator, hard hats, builders = workers, cement mixer, scaffolding, cement, concrete, ladder, sand, wheelbarrow, bulldozer, portable toilet, skip, drill
  Ways to get out of the dishes: hide, homework, pretend to be ill = fake illness, go to the toilet, dishwasher, cook the meal, bribe someone, paper plates, break one, eat out, phone call, fall asleep, let them soak, walk the dog
  Jobs done outdoors: farmer, gardener, builder = construction worker, postman = mail carrier, lifeguard, park ranger, fisherman, roofer, window cleaner, bin man = garbage collector, lumberjack, police officer, zookeeper, shepherd, tree surgeon, road worker, traffic warden, footballer = soccer player, soldier, tour guide, ski instructor, dog walker, archaeologist, street sweeper, surveyor, fruit picker, beekeeper

  On a key ring: house key = door key, car key, bottle opener, torch = flashlight, photo, charm, penknife = pocket knife, fob, name tag, trolley token, loyalty card, whistle, memory stick = USB stick, bike key
  You wind it up: clock, watch, toy = clockwork toy, music box, hose, wool = yarn, jack-in-the-box, brother, sister, yo-yo, car window, fishing reel, torch = flashlight, string
  In the perfect treehouse: ladder = rope ladder, slide, swing, cushions, beanbags, snacks, telescope, trapdoor, windows, hammock, books, comics, zip wire = zip line, bucket on a rope, pulley, fairy lights, TV = television, keep out sign
  What sore losers do: sulk, cry, flip the board, storm off, accuse you of cheating, shout, make excuses, throw things, blame others, demand a rematch, tantrum, quit, complain = moan, refuse to shake hands
  Animals kept as pets: dog, cat, rabbit, hamster, goldfish, fish, guinea pig, parrot, budgie = parakeet, snake, tortoise, horse, mouse, rat, gerbil, lizard, ferret, turtle, canary, chinchilla, chicken, tarantula, spider, pony, stick insect, frog, gecko, pig, cockatiel, hermit crab

  Shapes of pasta: spaghetti, penne, fusilli = spirals = twists, macaroni, farfalle = bows = bow ties, tagliatelle, shells = conchiglie, lasagne = lasagna, ravioli, linguine, rigatoni, tortellini, fettuccine, alphabet
  Black as night: coal, crow, raven, cat, ink, space, tar, oil, panther, liquorice = licorice, soot, tyre = tire, coffee, bat, cave, shadow
  At a bowling alley: pins = skittles, balls = bowling balls, shoes = bowling shoes, lanes, scoreboard = screen, gutter, strike, bumpers, arcade games = arcade, drinks, chips = fries = french fries, ramp, seats, music
  Other words for “friend”: mate, pal, buddy, chum, companion, bestie = best friend = BFF, amigo, bro, comrade, ally, partner, acquaintance, sidekick, dude
  Seen at a wedding: bride, groom, cake, rings, dress, flowers = bouquet, bridesmaids, best man, confetti, guests, vicar = priest = minister, photographer, champagne, veil, speeches, dancing, church, presents = gifts, suits, hats, flower girl, DJ, band, tears, kiss, car, limo, page boy, aisle

  Flavours of crisps: salt and vinegar, cheese and onion, ready salted = plain = salted, prawn cocktail, barbecue = BBQ, sour cream = sour cream and onion, chicken = roast chicken, bacon = smoky bacon, chilli = sweet chilli = chili, beef, cheese, paprika, ketchup, pickled onion
  Has a blade: knife, sword, razor, scissors, helicopter, saw, ice skate = skate, grass, lawnmower = mower, fan, axe = ax, blender, windmill, wind turbine, sharpener = pencil sharpener, oar
  Endangered animals: tiger, rhino = rhinoceros, elephant, gorilla, orangutan, whale = blue whale, turtle = sea turtle, snow leopard, pangolin, koala, cheetah, red panda, chimpanzee = chimp, axolotl
  Ticklish spots: feet = soles, armpits = underarms, tummy = belly = stomach, neck, ribs, sides, waist, knees, toes, chin, back, ears, palms
  Rhymes with “cat”: hat, bat, mat, rat, sat, fat, pat, that, flat, chat, splat, vat, brat, gnat, at, spat, tat, drat, scat, slat, acrobat, combat, wombat, habitat, format, plait

  In a roast dinner: roast potatoes = potatoes = roasties, gravy, chicken, beef, carrots, Yorkshire pudding = Yorkshires, stuffing, peas, lamb, parsnips, pork, broccoli, turkey, sprouts, cauliflower cheese
  You tie it: shoelaces = laces, knot, tie = necktie, bow, ribbon, rope, hair = ponytail, scarf, apron, string, bow tie, balloon, parcel, bin bag = trash bag, boat
  On the Moon: craters, flag, dust, rocks, footprints, astronauts, cheese, moon buggy = rover, man in the moon, lander = lunar module, golf balls, aliens, mountains, ice
  Famous scientists: Einstein = Albert Einstein, Newton = Isaac Newton, Marie Curie = Curie, Darwin = Charles Darwin, Stephen Hawking = Hawking, Galileo, Tesla, Edison, Pasteur, Fleming, Archimedes, Faraday, Jane Goodall, Oppenheimer
  Three-letter animals: cat, dog, cow, pig, rat, bat, fox, hen, owl, ant, bee, ape, eel, emu, elk, yak, fly, ram, cod, ewe, bug, gnu, doe, hog, boa, ray, jay

  Things to drink from: cup, glass, mug, bottle, can, straw, flask, tap = faucet, fountain, bowl, carton, hands, goblet, coconut, beaker, sippy cup
  Things that flash: lightning, camera, police car, lighthouse, ambulance, indicator = turn signal = blinker, torch = flashlight, Christmas lights = fairy lights, disco lights, strobe, fireworks, firefly, smoke alarm, phone, neon sign
  Winter sports: skiing, snowboarding, ice skating = skating, figure skating, ice hockey = hockey, bobsleigh = bobsled, curling, luge, sledging = sledding = tobogganing, ski jumping, skeleton, speed skating, biathlon
  What a wizard needs: wand, hat, spell book = spells, cloak, robe, beard, staff, potions, cauldron, broomstick = broom, owl, crystal ball, magic, apprentice, cat
  Aches and illnesses: cold, flu, headache, cough, stomach ache = tummy ache, chickenpox, toothache, measles, sore throat, earache, backache, fever, covid, migraine, asthma, mumps, hay fever, tonsillitis, arthritis, food poisoning, pneumonia, rash, cramp, diarrhoea = diarrhea, eczema, bronchitis

  In a box of chocolates: caramel, truffle, nut, hazelnut, strawberry cream = strawberry, orange cream = orange, toffee, fudge, praline, coffee, coconut, mint, cherry, Turkish delight, nougat, wrappers
  Shaped like a cone: ice cream cone = ice cream, traffic cone, party hat, witch’s hat, volcano, pine cone, funnel, Christmas tree, megaphone, carrot, tepee = teepee = tipi, vet’s collar, tornado, spire
  Fast animals: cheetah, horse, greyhound, falcon = peregrine falcon, hare, leopard, gazelle, lion, ostrich, antelope, rabbit, eagle, shark, roadrunner
  Ways to end a letter: love = love from, yours sincerely = sincerely, best wishes, kind regards = regards, yours faithfully, from, yours truly, lots of love, kisses = xxx, thanks = thank you, see you soon, PS, cheers, take care
  Fabrics: cotton, wool, silk, denim, leather, linen, nylon, polyester, velvet, satin, lace, cashmere, corduroy = cord, fleece, felt, tweed, suede, elastane = spandex, flannel, canvas, chiffon, fur, muslin, viscose = rayon, acrylic, hessian = burlap, tartan

  Food you can grate: cheese, carrot, chocolate, lemon = lemon zest, potato, nutmeg, ginger, apple, courgette = zucchini, onion, garlic, coconut, orange, beetroot = beet
  Has a lens: camera, glasses = spectacles, telescope, microscope, eye, binoculars, magnifying glass, phone, projector, sunglasses, contacts, lighthouse, monocle
  On a bus: driver, seats, passengers, bell, tickets, wheels, windows, handrail, pole, pushchair = stroller = pram, schoolchildren = kids, adverts = ads, doors, stairs, chewing gum = gum
  Famous rabbits: Bugs Bunny = Bugs, Peter Rabbit = Peter, Easter Bunny, Thumper, Roger Rabbit = Roger, White Rabbit, Miffy, Brer Rabbit, Judy Hopps, Velveteen Rabbit, Hazel, Benjamin Bunny, Flopsy
  Words that start with “sun”: Sunday, sunshine, sunflower, sunny, sunset, sunrise, sunglasses, sunburn, sunlight, sunscreen, suntan, sundae, sundial, sunbathe, sunbeam, sunbed, sunroof, sunhat, sunk, sung, sundown, sunstroke, sunken, sundress, sunspot, sundry

  Kinds of bed: double, single = twin, bunk, king = king-size, queen = queen-size, four-poster, waterbed, sofa bed, airbed = air mattress, cot = crib, camp bed, hammock, flower bed, futon, hospital
  Tastes bitter: coffee, dark chocolate, grapefruit, medicine, tonic = tonic water, sprouts, olives, kale, tea, rocket = arugula, marmalade, earwax
  Martial arts: karate, judo, kung fu, taekwondo, jujitsu = jiu-jitsu, kickboxing, boxing, aikido, tai chi, sumo, Muay Thai = Thai boxing, kendo, capoeira, wrestling
  People who knock at the door: postman = mailman = postie, delivery driver = courier, neighbour = neighbor, salesperson = salesman, friends, police, trick-or-treaters, carol singers, charity collector, politician, pizza delivery, family, meter reader, window cleaner
  Reptiles and amphibians: snake, frog, lizard, crocodile, toad, turtle, alligator, tortoise, newt, gecko, iguana, chameleon, salamander, cobra, python, Komodo dragon, rattlesnake, axolotl, bearded dragon, adder, boa = boa constrictor, anaconda, terrapin, bullfrog, skink, caiman

  Eaten when you’re ill: soup = chicken soup, toast, ice cream, crackers, grapes, honey, banana, jelly, ice lolly = ice pop, rice, oranges, porridge = oatmeal, cough sweets = cough drops, boiled egg
  Things that roll: ball, wheel, dice, marble, rolling pin, barrel, eyes, stone, boulder, coin, log, egg, thunder, tyre = tire, waves, pig
  In ancient Rome: gladiators, Colosseum = Coliseum, togas, Julius Caesar = Caesar, emperor, chariots, soldiers = legions, baths, roads, aqueducts, sandals, Latin, lions, mosaics
  Famous explorers: Columbus = Christopher Columbus, Captain Cook = Cook, Marco Polo, Magellan, Scott = Captain Scott, Shackleton, Drake = Francis Drake, Dora, Livingstone, Amundsen, Lewis and Clark, Neil Armstrong = Armstrong, Vasco da Gama, Edmund Hillary = Hillary
  Kinds of bag: handbag = purse, backpack = rucksack, shopping bag = carrier bag, plastic bag, paper bag, school bag, sleeping bag, tea bag, bin bag = trash bag, tote, beanbag, suitcase, bumbag = fanny pack, gym bag, satchel, duffel = duffle, clutch, briefcase, wash bag, airbag, sandbag, doggy bag, party bag, golf bag, punchbag, sandwich bag, sick bag

  Needed to wrap a present: wrapping paper = paper, tape = sticky tape, scissors, ribbon, bow, tag = label, pen, box, present = gift, tissue paper, string, patience, card
  Juicy things: orange, watermelon, peach, steak, mango, apple, pineapple, gossip, grapes, strawberry, burger, pear, tomato, plum
  Birds that can’t fly: penguin, ostrich, emu, kiwi, chicken = hen, dodo, cassowary, turkey, rhea, kakapo, chick, moa
  Great inventions: wheel, internet, telephone = phone, light bulb, electricity, car, computer, plane = aeroplane = airplane, TV = television, printing press, penicillin, antibiotics, toilet, washing machine, sliced bread, fridge
  Money words: cash, coin, bank, pound, dollar, note = bill, penny, cent, spend, save, pay, change, debt, loan, credit, rich, poor, tax, wages = salary, interest, price, wallet, budget, profit, cheque = check, mortgage, euro, tip, refund

  Orders in a coffee shop: latte, cappuccino, espresso, americano, flat white, mocha, hot chocolate, tea, iced coffee, macchiato, black coffee, muffin, croissant, cake, chai
  Has a net: tennis, goal, football = soccer, basketball, fisherman, fishing boat, volleyball, badminton, table tennis = ping-pong, netball, butterfly catcher, trapeze, circus, trampoline, hockey, pool table, dinner lady = lunch lady
  Sources of energy: sun = solar, wind, coal, oil, gas, nuclear, water = hydro, food, battery, electricity, wood, waves = tidal, geothermal, sugar, coffee
  Green-skinned characters: Shrek, Hulk = Incredible Hulk, Kermit, Grinch, Yoda, Wicked Witch = Elphaba, Ninja Turtles, Frankenstein’s monster = Frankenstein, Fiona, Mike Wazowski, Oscar the Grouch, Green Goblin, Martian, alien, Gamora
  Starts with a silent letter: knife, knee, knight, know, knot, knock, knit, write, wrong, gnome, hour, wrap, wrist, honest, psychology, gnat, knuckle, wreck, gnaw, kneel, wren, pneumonia, pterodactyl, heir, honour = honor, wrinkle, wrestle, knead, psalm

  Kinds of coat: raincoat = mac, trench coat, fur coat, duffel coat = duffle coat, parka, overcoat, puffer = puffer jacket, anorak, lab coat, winter coat, waistcoat, pea coat, blazer, coat of paint, coat of arms
  Dissolves in water: sugar, salt, coffee = instant coffee, aspirin, tablet, soap, bath bomb, stock cube = bouillon cube, jelly, gelatine, washing powder = detergent, bath salts, candyfloss = cotton candy, baking soda, honey, toilet paper
  In a graveyard: gravestones = tombstones = headstones, graves, flowers, ghosts, church, crosses, trees, angels, statues, grass, crows, gravedigger, ivy, bench
  Lessons after school: piano, swimming, ballet, dance, guitar, football = soccer, karate, violin, gymnastics, drama, tennis, singing, maths, driving, horse riding
  To do with horses: saddle, stable, hoof, mane, hay, reins, gallop, pony, jockey, foal, horseshoe, trot, bridle, stirrup, neigh, tail, canter, mare, stallion, rider, race, showjumping, cowboy, groom, whip, dressage, paddock, polo, blacksmith = farrier

  Pickled in vinegar: onions, gherkins = cucumbers, eggs, beetroot = beets, cabbage, herring, jalapenos, chillies, ginger, peppers, capers, garlic, walnuts, cauliflower, olives
  Made to be thrown: ball, frisbee, boomerang, dart, javelin, dice, confetti, paper plane = paper airplane, snowball, discus, spear, party, bouquet, water balloon
  Biggest countries: Russia, China, Canada, USA = America = United States, Brazil, Australia, India, Argentina, Mexico, Kazakhstan, Algeria, Indonesia, Saudi Arabia
  What a doctor tells you: rest, drink water = drink fluids, exercise, say ah, take these pills = take your medicine, deep breath = breathe in, eat better, it’s a virus, this won’t hurt, come back next week, you’re fine, stay in bed
  Words for a group: herd, flock, pack, team, crowd, gang, school, swarm, bunch, pride, band, family, class, club, crew, army, shoal, pod, troop, gaggle, litter, colony, mob, choir, squad, tribe, fleet, set

  Food with a crust: bread, pizza, pie, toast, sandwich, quiche, tart, baguette, cheesecake, pasty, creme brulee, beef Wellington, roll
  Shaped like a star: starfish, star fruit, sheriff’s badge = badge, Christmas tree topper, sticker, gold star, biscuit = cookie, snowflake, star anise, magic wand = wand, flower, star jump, earring, confetti
  At a garden centre: plants, flowers, pots, seeds, compost, soil, trees, cafe, gnomes, tools, watering cans, garden furniture, sheds, bulbs, barbecues, hoses
  Stage musicals: Cats, Lion King, Les Miserables = Les Mis, Wicked, Phantom of the Opera = Phantom, Hamilton, Mamma Mia, Grease, Annie, Oliver, Sound of Music, Matilda, Chicago, West Side Story
  Kinds of card: birthday, credit, Christmas, playing, debit, business, postcard, gift, library, ID = identity, Valentine, thank-you, get well, loyalty, red, yellow, tarot, SIM, memory, wedding, trading, report, sympathy, flash, key, membership, scratch

  Made from apples: apple pie = pie, juice = apple juice, crumble = apple crumble, sauce = apple sauce, toffee apple = candy apple, strudel, tart, vinegar, cake, turnover, chutney, fritter, baby food, dried apple rings
  Grey things: elephant, clouds, hair, mouse, concrete, stone = rock, pigeon, rhino = rhinoceros, smoke, wolf, squirrel, ash, dolphin, fog, donkey
  At sports day: egg and spoon race = egg and spoon, sack race, relay, three-legged race, running, sprint, medals, parents, tug of war, long jump, whistle, beanbags, obstacle course, finish line, cheering, wheelbarrow race
  Hard words to spell: necessary, definitely, rhythm, accommodation, diarrhoea = diarrhea, embarrass, beautiful, Mississippi, separate, because, Wednesday, restaurant, receive, February, onomatopoeia
  Body parts with four letters: head, hand, foot, nose, knee, neck, back, chin, hair, face, skin, shin, heel, nail, bone, lung, calf, palm, vein, sole, brow, iris, lash, fist

  Keeps a house warm: radiator, fire = fireplace, central heating = heating, boiler = furnace, insulation, heater, curtains, double glazing, carpet, sun, stove = wood burner, roof, draught excluder = draft stopper, blankets, oven
  You blow into it: balloon, whistle, trumpet, flute, recorder, tissue, handkerchief, harmonica, straw, saxophone, bubble wand, bagpipes, party blower, paper bag, clarinet
  Animals with whiskers: cat, mouse, dog, rat, rabbit, seal, lion, walrus, tiger, otter, hamster, catfish, fox, guinea pig
  Popular tattoos: heart, rose, skull, butterfly, name, anchor, dragon, star, mum = mom, snake, lion, cross, swallow, bird, infinity, dolphin
  Words for how things feel: soft, hard, rough, smooth, sticky, wet, dry, hot, cold, fluffy, bumpy, slimy, sharp, silky, furry, squishy, prickly, warm, slippery, greasy, lumpy, fuzzy, damp, scratchy, rubbery, gritty, spongy, velvety

  In a Chinese meal: rice = fried rice, noodles, chow mein, spring rolls = egg rolls, sweet and sour, dumplings, prawn crackers, duck = crispy duck, soy sauce, fortune cookie, chicken, chopsticks, ribs, wontons, bean sprouts, tofu
  Has a pocket: jeans, coat, jacket, trousers = pants, shirt, kangaroo, bag, backpack, pool table, snooker table, apron, hoodie, shorts, dress, dressing gown = robe, pitta = pita, dungarees = overalls
  Kinds of rock: granite, marble, limestone, sandstone, slate, chalk, basalt, igneous, sedimentary, metamorphic, flint, pumice, quartz, coal, obsidian
  Reasons to miss school: illness = sick = ill, snow = snow day, holiday = vacation, dentist, doctor, wedding, overslept, strike, broken leg, missed the bus, flood, chickenpox
  Jobs ending in “ist”: dentist, artist, scientist, florist, journalist, receptionist, pianist, chemist, pharmacist, therapist, biologist, psychologist, guitarist, stylist, novelist, typist, violinist, archaeologist, geologist, psychiatrist, economist, cartoonist, physicist, zoologist, nutritionist, ventriloquist, cyclist

  Needs a password: email, phone, computer, laptop, bank = online banking, wifi, social media, tablet, secret club, den, streaming, TV, online shopping, safe, video game, website, spy
  Chewy things: chewing gum = gum, toffee, caramel, steak, meat, gummy bears = gummies, liquorice = licorice, jerky, squid = calamari, nougat, bagel, dog toy, dried fruit, fudge, rubber
  On a riverbank: fisherman = angler, ducks, reeds, willow, trees, otter, mud, grass, frogs, boats, swans, heron, picnic, kingfisher, water vole = vole, beaver
  Famous for a hat: Cat in the Hat, Mad Hatter, Abraham Lincoln = Lincoln, Indiana Jones, Charlie Chaplin = Chaplin, Sherlock Holmes = Sherlock, Santa = Father Christmas, Willy Wonka, Napoleon, Pope, Paddington, Queen, Robin Hood, witch, cowboy
  Rhymes with “blue”: shoe, two, true, glue, you, new, zoo, do, who, clue, flew, too, moo, stew, chew, few, through, boo, grew, crew, screw, queue, view, drew, threw, kangaroo, igloo, canoe, bamboo

  Bought for a new puppy: lead = leash, collar, bed, basket, food, bowl, toys, treats, ball, crate = cage, bone, poo bags = poop bags, blanket, name tag = tag, brush, puppy pads
  Things that crack: egg, ice, glass, mirror, nut, knuckles, whip, phone screen = screen, pavement = sidewalk, wall, lips, voice, plate, joke, code
  Countries that speak English: USA = America = United States, England, Australia, Canada, New Zealand, Ireland, Scotland, South Africa, Wales, India, Jamaica, Nigeria, Singapore, UK = Britain = United Kingdom, Kenya
  Magic tricks: rabbit from a hat = rabbit, sawing in half, card trick = pick a card, disappearing = vanishing, coin behind the ear = coin trick, levitation, cups and balls, mind reading, linking rings, escape, endless scarves, spoon bending, doves
  Parts of your clothes: sleeve, collar, button, pocket, zip = zipper, cuff, hood, hem, seam, label = tag, belt, lining, waistband, leg, strap, buckle, laces, buttonhole, lapel, elastic, drawstring, fly, belt loop, pleat, frill, popper = snap, neckline

  Fruit with a stone in it: peach, plum, cherry, apricot, mango, avocado, nectarine, olive, date, lychee, damson, prune, greengage
  Made of clay: pot, vase, brick, mug, cup, plate, bowl, tile, flowerpot, sculpture = statue, teapot, jug = pitcher, pipe, clay pigeon, tennis court
  In a lift: buttons, mirror, people, doors, music, alarm, floor numbers, handrail, light, awkward silence, emergency phone, camera, weight limit sign, bad smell
  What people grumble about: weather, prices = cost of living, traffic, work, politicians, government, taxes, money, aches and pains, neighbours = neighbors, queues = lines, trains, noise, food, potholes
  Made of leather: shoes, belt, jacket, handbag = bag, wallet, boots, sofa = couch, gloves, saddle, trousers = pants, football, car seat, watch strap, briefcase, dog collar, sandals, purse, cricket ball, book cover, lead = leash, hat, skirt, baseball mitt, armchair, reins

  Things to write with: pen = ballpoint, pencil, crayon, chalk, felt tip = marker, quill = feather, fountain pen, keyboard, computer, paintbrush, typewriter, lipstick, finger, charcoal, stick, icing
  Greasy things: chips = fries = french fries, bacon, hair, pizza, burger, butter, engine, frying pan, fried chicken, bike chain, oil, mechanic, sausages, doughnut = donut
  Kinds of snake: cobra, python, rattlesnake, boa = boa constrictor, adder, anaconda, viper, grass snake, mamba = black mamba, corn snake, garter snake, sea snake, coral snake, copperhead, asp
  People you tip: waiter = waitress = server, taxi driver = cab driver, hairdresser, barber, delivery driver, bartender = barman, porter = bellhop, tour guide, cleaner, maid, busker, barista, valet, doorman, postman = mailman
  Words starting with Z: zebra, zoo, zip, zero, zoom, zone, zigzag, zombie, zap, zest, zinc, zodiac, zucchini, zany, zipper, zit, zeal, zen, zillion, zookeeper, zoology, zeppelin, zenith, zing, zither, zilch

  Food that goes mouldy: bread, cheese, strawberries, oranges, jam, yoghurt = yogurt, tomatoes, raspberries, cake, leftovers, peaches, cucumber, lemons, meat
  Has a strap: watch, bag = handbag, backpack = rucksack, helmet, guitar, sandal, camera, dress, seat belt, goggles, binoculars, dungarees = overalls, suitcase
  In the Stone Age: cavemen, caves, fire, mammoths, cave paintings, spears, clubs, flint = stone tools, furs = animal skins, hunting, axes, sabre-toothed tiger = saber-toothed tiger, Stonehenge, wheel, bones
  Christmas songs: Jingle Bells, Silent Night, Rudolph = Rudolph the Red-Nosed Reindeer, White Christmas, We Wish You a Merry Christmas, Away in a Manger, Last Christmas, All I Want for Christmas = All I Want for Christmas Is You, Frosty the Snowman = Frosty, Deck the Halls, Twelve Days of Christmas, Let It Snow, Little Drummer Boy, Santa Claus Is Coming to Town
  In the army: soldier, tank, gun, uniform, general, sergeant, captain, boots, camouflage, helmet, marching, salute, barracks, private, major, medal, jeep, colonel, rations, helicopter, corporal, drill, orders, lieutenant, medic, trench, parade

  Kinds of door: front, back, sliding, revolving, garage, trapdoor, car, French = patio, automatic, fire, barn, cat flap, stable, screen, double
  Makes you dizzy: spinning, roundabout = merry-go-round, roller coaster, heights, standing up too fast, dancing, cartwheels, blowing up balloons, rolling down a hill, being upside down, love, heat
  Colourful birds: parrot, peacock, flamingo, kingfisher, toucan, macaw, hummingbird, budgie = parakeet, bird of paradise, blue tit, robin, goldfinch, cardinal, puffin, lorikeet
  Ways to get rich: win the lottery = lottery, inherit = inheritance, work hard, invest, buy shares = stocks, start a business, invent something, find treasure, save, become famous, strike oil, property, write a bestseller
  Rhymes with “goat”: boat, coat, float, note, vote, throat, moat, wrote, oat, quote, stoat, gloat, remote, bloat, tote, dote, promote, devote, afloat, antidote, anecdote, rote

  In a party bag: cake, sweets = candy, balloon, bubbles, stickers, toy, pencil, chocolate, whistle, bouncy ball, lollipop, party blower, rubber = eraser, crayons, tattoo
  Smooth as silk: skin, glass, satin, ice, hair, chocolate, marble, velvet, pebble, cream, butter, soap, petal
  Down a mine: coal, miners, gold, pickaxe = pick, diamonds, helmet = hard hat, lamp, canary, darkness = dark, tunnels, cart = wagon, dust, lift = elevator, dynamite, rocks
  Children’s authors: Roald Dahl = Dahl, JK Rowling = Rowling, Dr Seuss = Seuss, Enid Blyton = Blyton, Beatrix Potter, Julia Donaldson, CS Lewis, Lewis Carroll, AA Milne = Milne, Hans Christian Andersen = Andersen, Eric Carle, Jacqueline Wilson, Judy Blume
  At the butcher’s: sausages, steak, chicken, bacon, mince = ground beef, pork, lamb, beef, chops, ham, ribs, burgers, liver, turkey, kidneys, knife, cleaver, apron, pies, scales, duck, bones, black pudding, brisket, venison, salami, veal, hooks

  Mint-flavoured: toothpaste, chewing gum = gum, ice cream, tea, mouthwash, chocolate, sweets = candy, mint sauce = sauce, candy cane, floss, lip balm, humbug, peas, mint tea
  Has a tail but isn’t alive: kite, plane = aeroplane = airplane, comet, coin, shirt, coat = tailcoat, helicopter, soft toy = teddy, rocking horse, computer mouse, ponytail, wig, rocket, letter Q, dart
  Places to get married: church, beach, registry office = city hall = town hall, hotel, castle, garden, Las Vegas = Vegas, barn, boat = ship, temple, forest = woods, vineyard, synagogue, mosque, Gretna Green
  Signs of a cold: runny nose, sneezing, cough, sore throat, blocked nose = stuffy nose, headache, fever = temperature, red nose, tissues, tiredness, shivering = chills, sniffing, watery eyes, croaky voice
  Words that end in “ball”: football, basketball, baseball, netball, volleyball, snowball, eyeball, meatball, softball, handball, dodgeball, pinball, cannonball, fireball, paintball, hairball, beach ball, mothball, gumball, oddball, pickleball, curveball, goofball, racquetball, kickball, screwball

  Blocks the drain: hair, fat = grease, food, leaves, wipes = wet wipes, toilet paper, soap, toys, rice, coffee grounds, tea leaves, roots, nappies = diapers, mud
  Silver things: ring, coin, spoon = cutlery, necklace, medal, foil = tin foil, moon, mirror, trophy, hair, earrings, fish, car, robot, cloud lining
  Clever animals: dolphin, chimpanzee = chimp, dog, elephant, octopus, crow, raven, parrot, pig, monkey, owl, fox, rat, whale, cat, orangutan
  Made-up lands: Narnia, Neverland, Oz, Wonderland, Middle-earth, Atlantis, Hogwarts, Wakanda, Mordor, Westeros, Lilliput, Camelot, Utopia, Arendelle
  To do with royalty: crown, king, queen, throne, palace, prince, princess, castle, coronation, duke, tiara, sceptre = scepter, jewels, guards, carriage, robe, duchess, heir, corgis, knight, curtsy = curtsey, bow, kingdom, majesty, reign, servants, orb, jubilee

  Goes with chips: fish, ketchup, salt, vinegar, burger, mayonnaise = mayo, gravy, cheese, steak, egg, sausage, curry sauce, mushy peas = peas, dip, salsa
  Things that flap: wings, bird, flag, bat, butterfly, sail, washing = laundry, tent, ears, chicken, fish, cat flap, curtains, cape
  At a boxing match: ring, gloves, boxers, referee = ref, bell, crowd, ropes, punches, knockout, belt, gumshield = mouthguard, towel, judges, sweat
  Jobs from the olden days: blacksmith, chimney sweep, knight, town crier, jester, milkman, cobbler, lamplighter, maid, servant, miller, candlestick maker, rat catcher, switchboard operator
  Names with three letters: Tom, Sam, Ben, Bob, Amy, Max, Joe, Ann, Tim, Dan, Jim, Eve, Mia, Sue, Ian, Leo, Zoe, Kim, Ava, Ted, Ron, Liz, Pam, Ivy, Ali, Meg, Ken, Lee, Jan, Roy

  Worn on your hands or wrists: watch, gloves, ring, bracelet, mittens, bangle, nail varnish = nail polish, handcuffs, wristband, hair tie = hairband, oven gloves = oven mitts, boxing gloves, cufflinks, puppet, plaster cast = cast
  Poisonous things: snake, toadstool = wild mushroom, bleach, spider, berries, deadly nightshade = nightshade, poison ivy, frog, scorpion, pufferfish, rat poison, jellyfish, mercury
  Kinds of station: train = railway, police, fire, bus, petrol = gas, radio, space, power, TV = television, service, underground = subway = tube, weather, polling, lifeboat
  What people brag about: money, children = kids, car, house, job, holidays = vacations, travel, grades = exam results, winning, looks, muscles, strength, grandchildren, famous friends, phone, fish they caught
  Kinds of road or path: street, lane, avenue, motorway = freeway, highway, alley, drive, footpath, track, trail, pavement = sidewalk, cul-de-sac = dead end, boulevard, crescent, close, dual carriageway, bypass, cycle path = bike lane, bridleway, way, terrace, ring road, towpath, runway, one-way street, toll road, promenade

  Thrown into a stew: carrots, potatoes, beef, onions, stock = broth, dumplings, celery, lamb, herbs, salt, peas, tomatoes, turnip, garlic
  You wave it: hand, flag, wand, arm, handkerchief = hanky, sparkler, banner, sign, scarf, fan, glow stick, baton, sword, pom-pom, ticket
  Whales and sharks: great white, blue whale, hammerhead, killer whale = orca, humpback, tiger shark, sperm whale, whale shark, beluga, bull shark, basking shark, narwhal, reef shark, minke, nurse shark
  Other words for “toilet”: loo, bathroom, restroom, lavatory = lav, WC = water closet, bog, john, washroom, throne, dunny, potty, ladies, gents, powder room, privy
  Wow, oops and other cries: ouch, oh, yay, hooray = hurray, ugh, yuck, whoa, phew, aha, eek, hey, yikes, uh-oh, oh no, boo, help, gosh, yum, whoops, yippee, argh, ooh, eureka, bravo, blimey, whee, aww, shh

  Keys on a keyboard: space = space bar, enter = return, shift, delete, escape = esc, control = ctrl, tab, caps lock, backspace, alt, arrows, letters, numbers, question mark, Q
  Made of wax: candle, crayon, waxwork = figure, earwax, honeycomb, seal, polish, lipstick, cheese rind, lip balm, fake fruit, earplugs, lava lamp, surf wax
  Hot countries: Spain, Egypt, Australia, India, Mexico, Brazil, Greece, Saudi Arabia, Thailand, Morocco, Kenya, Italy, Jamaica, Turkey, UAE = United Arab Emirates
  Ways to get a ball out of a tree: climb = climb the tree, ladder, stick = pole, shake the tree = shake it, throw another ball, throw a shoe, broom, wait for the wind = wind, cut the tree down, call the fire brigade = fire department, hose, ask someone tall, jump, drone
  White food and drink: milk, rice, bread, sugar, salt, flour, cream, cauliflower, yoghurt = yogurt, egg white, marshmallow, mayonnaise = mayo, white chocolate, coconut, vanilla ice cream = ice cream, mashed potato, mozzarella, garlic, onion, meringue, tofu, feta, popcorn, fish, chicken, mushroom, icing

  Kinds of table: coffee, dining, kitchen, bedside, pool, snooker, picnic, times = multiplication, dressing, side = end, periodic, timetable, operating, table tennis, card, changing
  Has a spout: teapot, kettle, watering can, whale, jug = pitcher, coffee pot, gravy boat, tap = faucet, fountain, drainpipe, gutter, oil can, sippy cup, carton, petrol can = gas can
  In a TV studio: cameras, lights, microphones, presenter = host, audience, director, sofa = couch, teleprompter, green screen, make-up, set, cables, guests, screens = monitors, desk
  Gives you a headache: noise, loud music, stress, screens, dehydration = thirst, bright lights, lack of sleep = tiredness, banging your head, maths, ice cream, flu, perfume, sun
  In a bedroom: bed, pillow, wardrobe = closet, duvet = comforter, lamp, mirror, chest of drawers = dresser, alarm clock, curtains, sheets, blanket, teddy = teddy bear, clothes, books, mattress, bedside table = nightstand, rug, desk, posters, pyjamas = pajamas, slippers, toys, TV = television, hangers, chair, laundry basket, dressing gown = robe

  Keeps burglars out: lock, alarm, dog = guard dog, camera = CCTV, fence, security light = lights, gate, bars, security guard = guard, barbed wire, door, wall, neighbours = neighbors, moat, bolt
  Curved like a banana: moon = crescent moon, smile, boomerang, rainbow, croissant, bow, hammock, horn, tusk, eyebrow, sausage, cashew, letter C, canoe, bridge
  What a cat chases: mouse, bird, laser = laser pointer, string, wool = yarn, its tail = tail, rat, fly, ball, butterfly, other cats, shadows, feather, leaves, feet, spider
  Ways to laugh: giggle, chuckle, cackle, snort, snigger = snicker, guffaw, roar, ha ha, titter, chortle, belly laugh, howl, ho ho, LOL, hee hee
  Rhymes with “chair”: hair, bear, air, fair, care, pair, stair, there, where, share, dare, wear, square, rare, pear, scare, spare, hare, bare, stare, swear, glare, lair, mare, prayer, flair, repair, beware

  Kinds of berry: strawberry, raspberry, blueberry, blackberry, cranberry, gooseberry, elderberry, mulberry, blackcurrant, loganberry, boysenberry, goji, huckleberry
  Gives off smoke: fire, chimney, volcano, candle, barbecue = BBQ, car = exhaust, bonfire, burnt toast = toast, dragon, factory, incense, steam train = train, fireworks
  Athletics events: 100 metres = 100 meters = 100m = sprint, long jump, high jump, javelin, hurdles, shot put, discus, relay, pole vault, marathon, triple jump, hammer, decathlon, steeplechase
  Too precious to throw away: photos, teddy = teddy bear, letters, drawings, jewellery = jewelry, baby clothes, medals, birthday cards = cards, diary, books, wedding dress, baby teeth, blanket, tickets
  Words from a music lesson: note, beat, rhythm, chord, scale, tempo, melody = tune, key, sharp, flat, harmony, treble clef, bass, bar, octave, pitch, rest, forte, piano, crotchet = quarter note, quaver = eighth note, major, minor, crescendo, solo, chorus, stave = staff, metronome

  Parts of a shoe: sole, laces, heel, tongue, toe, buckle, insole, strap, eyelets, upper, tread, zip = zipper, lining, stitching
  Comes in fours: seasons, wheels = car wheels, legs = table legs, card suits = suits, Beatles, compass points, quadruplets = quads, sides of a square, paws, quartet, Ninja Turtles, four-leaf clover, aces, batteries, elements
  Ways to help the planet: recycle, plant trees, walk, cycle = ride a bike, use less plastic, turn off lights, save water, eat less meat, pick up litter, solar panels, electric car, compost, fly less, reuse, take the bus
  Famous pigs: Peppa = Peppa Pig, Babe, Miss Piggy, Piglet, Porky = Porky Pig, Three Little Pigs, Wilbur, George, Pumbaa, Napoleon, Hamm, Daddy Pig, Olivia
  Kinds of machine: washing, sewing, coffee, vending, time, cash = ATM, fax, answering, rowing, dishwasher, ticket, karaoke, X-ray, ice, bread, pinball, photocopier, computer, smoke, popcorn, gumball, drum, lawnmower, printer, robot

  Goes on the compost heap: peelings = vegetable peel, banana skin = banana peel, grass = grass cuttings, leaves, eggshells, tea bags, apple cores, coffee grounds, weeds, cardboard, dead flowers, manure, twigs, rotten fruit, worms
  Things that click: mouse = computer mouse, pen, fingers, camera, seat belt, light switch = switch, keyboard, lock, high heels = heels, tongue, knees, joints, dolphin, castanets, knitting needles
  Countries that speak Spanish: Spain, Mexico, Argentina, Colombia, Peru, Chile, Cuba, Venezuela, Ecuador, Bolivia, Costa Rica, Uruguay, Panama, Guatemala, Paraguay
  People who wear white: bride, doctor, chef, nurse, scientist, cricketer, angel, tennis player, Pope, dentist, baker, astronaut, sailor, painter, beekeeper
  Animals starting with S: snake, sheep, shark, spider, squirrel, seal, snail, swan, sloth, skunk, slug, salmon, seagull, starfish, scorpion, seahorse, squid, sparrow, stingray, shrimp, salamander, stork, sea lion, swordfish, stoat, shrew, swallow, sardine

  On an Indian menu: naan, rice = pilau rice, tikka masala = chicken tikka masala, korma, poppadoms = papadums, samosa, vindaloo, onion bhaji = bhaji, biryani, dal = dhal = daal, tandoori, butter chicken, madras, mango chutney = chutney, chapati = roti
  Has a hinge: door, gate, laptop, window, glasses, cupboard, box, chest, toilet seat, knee, jaw, elbow, locket, suitcase, oyster, clam
  Star signs: Leo, Aries, Gemini, Taurus, Virgo, Scorpio, Pisces, Cancer, Libra, Capricorn, Aquarius, Sagittarius
  Rewards for a job well done: sticker, gold star, sweets = candy, pocket money = allowance, ice cream, hug, praise, staying up late, toy, medal, certificate, day out, screen time, high five
  Words that end in “fish”: goldfish, starfish, jellyfish, catfish, swordfish, shellfish, clownfish, pufferfish, angelfish, selfish, crayfish, cuttlefish, dogfish, monkfish, blobfish, lionfish, flatfish, parrotfish, anglerfish, silverfish, sunfish, stonefish, flying fish, zebrafish

  Covers a floor: carpet, rug, tiles, wood = floorboards, lino = linoleum, laminate, mat, vinyl, dust, toys, concrete, clothes, marble, sawdust
  Things that squirt: water pistol = water gun, hose, ketchup, lemon, squid, octopus, clown’s flower, whipped cream, grapefruit, elephant, fountain, syringe, skunk, whale, soap dispenser
  To do with Vikings: longship = longboat, helmet, horns, axe = ax, beard, shield, Thor, raids, Odin, sword, Norway, Valhalla, runes, Denmark
  Small talk topics: weather, work = job, holidays = vacations, family, sport, weekend = weekend plans, TV = television, children = kids, news, traffic, health, pets, food, football
  In a sweet shop: lollipops, chocolate, fudge, toffee, jelly beans, gummy bears, liquorice = licorice, mints, bubble gum, marshmallows, gobstoppers = jawbreakers, sherbet, jars, candy canes, scales, cola bottles, caramels, nougat, candyfloss = cotton candy, humbugs, pear drops, Turkish delight, bonbons, paper bags, truffles, children = kids, butterscotch

  Food allergies: peanuts, nuts = tree nuts, milk = dairy, gluten, wheat, eggs, shellfish, fish, soya = soy, sesame, strawberries, kiwi, celery, tomatoes, mustard
  Covered in squares: chessboard = checkerboard, graph paper, crossword, waffle, tiled floor = tiles, chocolate bar, quilt = patchwork quilt, calendar, sudoku, chequered flag = checkered flag, tablecloth, tartan = plaid, map, keyboard, spreadsheet
  Animals that gnaw: beaver, rat, mouse, squirrel, hamster, rabbit, dog, guinea pig, gerbil, chipmunk, porcupine, termite, chinchilla, capybara
  Famous robots: R2-D2, C-3PO, WALL-E, Terminator, Optimus Prime, BB-8, Iron Giant, Baymax, Dalek, RoboCop, Bender, K-9, Bumblebee, Data
  Other words for “bad”: terrible, awful, horrible, evil, naughty, dreadful, wicked, nasty, rotten, poor, rubbish, lousy, atrocious, appalling, vile, horrid, dire, wrong, abysmal, ghastly, horrendous, disgusting, foul, mean, unpleasant, shocking, useless

  Put in your hair: shampoo, conditioner, gel, hair tie = hairband = bobble, clip = barrette, hairspray, dye, ribbon = bow, hairpin = bobby pin = grip, headband, mousse, scrunchie, wax, rollers = curlers, flower
  Comes in a bar: chocolate, soap, gold, cereal, granola, music, protein, shampoo, iron, steel, nougat, fudge, ice cream, phone signal
  After a storm: rainbow, puddles, fallen trees, floods, power cut = power outage, sunshine, branches, calm, mud, broken fences, missing roof tiles, fresh air, leaves, clean-up
  What a waiter says: are you ready to order = ready to order, enjoy your meal = enjoy, anything to drink = drinks, is everything OK = how is everything, any dessert = dessert, here’s the bill = here’s the check, today’s specials = specials, table for two, anything else, any allergies, here’s the menu, careful it’s hot, black pepper, still or sparkling
  Worn, and starts with S: socks, shirt, shoes, skirt, shorts, scarf, sweater, suit, sandals, slippers, sunglasses, swimsuit, sneakers, stockings, sweatshirt, shawl, sari, sombrero, sarong, sash, slip, spectacles, skates, sun hat, suspenders, smile, smock

  Made from tomatoes: ketchup, soup, pasta sauce = sauce, salsa, juice, puree = paste, pizza sauce, bolognese, chutney, salad, passata, gazpacho, bruschetta, tomato relish
  You sign it: cheque = check, contract, card = birthday card, letter, autograph, passport, form, will, petition, plaster cast = cast, book, painting, receipt, register, permission slip
  At an ice rink: skates, ice, skaters, hockey, falling over, music, barrier = rail, gloves, hot chocolate, ice machine = resurfacer, puck, penguin, lockers, bruises, cold
  Famous for wearing glasses: Harry Potter, Elton John, John Lennon = Lennon, Clark Kent = Superman, Gandhi, Velma, Where’s Wally = Wally = Waldo, Buddy Holly, Bill Gates, Dumbledore, Santa = Father Christmas, Steve Jobs, Dame Edna, Benjamin Franklin
  To do with fire: flame, smoke, heat = hot, burn, ash, match, wood = logs, spark, firefighter = fireman, extinguisher, coal, fire engine = fire truck, ember, chimney, bonfire, alarm, blaze, lighter, fireplace, candle, hose, soot, campfire, kindling, dragon, poker, inferno

  Written on the calendar: birthdays, holidays = vacations, dentist, doctor, anniversary, Christmas, parties, meetings, wedding, dates, haircut, exams, bin day = trash day, payday, school term
  Rough to touch: sandpaper, bark = tree bark, beard = stubble, brick, cat’s tongue, rock = stone, gravel, concrete, scourer = scouring pad, doormat, rope, nail file, pumice, grater, dry skin
  Kinds of bear: polar, grizzly, brown, black, panda, teddy, sun, gummy, spectacled, sloth, Kodiak
  Ways to open a stuck jar: hot water, tap the lid = bang the lid, tea towel = towel = cloth, rubber gloves, ask someone strong = ask someone, knife, jar opener, spoon, rubber band, twist harder, smash it, pierce the lid, slap the bottom
  Words that end in “room”: bedroom, bathroom, classroom, mushroom, broom, living room, dining room, ballroom, groom, playroom, restroom, showroom, cloakroom, courtroom, waiting room, staffroom, storeroom, boardroom, darkroom, changing room, legroom, washroom, chatroom, newsroom, tearoom, vroom, headroom

  In a handbag: purse = wallet, keys, phone, lipstick, tissues, mirror, pen, mints, hairbrush = brush, sunglasses, chewing gum = gum, hand sanitiser = hand sanitizer, receipts, perfume, painkillers
  Needs wind to work: kite, windmill, sailing boat = sailboat, wind turbine = turbine, wind chimes, windsurfer, weathervane, flag, pinwheel, windsock, glider = hang-glider, flute, bagpipes, washing line = clothesline
  Noisy animals: dog, cockerel = rooster, lion, parrot, monkey, elephant, donkey, seagull = gull, goose, wolf, cow, hyena, frog, cricket, peacock
  Shakespeare plays: Romeo and Juliet, Hamlet, Macbeth, Midsummer Night’s Dream, Othello, King Lear, Tempest, Twelfth Night, Much Ado About Nothing = Much Ado, Julius Caesar, Merchant of Venice, Taming of the Shrew, As You Like It, Henry V
  Kinds of box: cardboard, lunchbox, toolbox, shoebox, matchbox, postbox = mailbox, jewellery = jewelry, toy, music, gift, cereal, pizza, money, phone, jack-in-the-box, jukebox, sandbox, inbox, glovebox, cool box, egg, tissue, window, ballot, penalty, fuse, gearbox, litter

  Food that gets stuffed: turkey, peppers, chicken, mushrooms, olives, tomatoes, pizza crust, vine leaves = grape leaves, potatoes, cabbage, pasta = ravioli, dumplings, eggs, aubergine = eggplant, dates
  Blue things: sky, sea = ocean, jeans, blueberries, eyes, sapphire, whale = blue whale, Smurfs, bluebell, ink, swimming pool, bluebird, police light, Cookie Monster, Neptune
  In a car park: cars, ticket machine = meter, spaces = bays, barrier, white lines = lines, shopping trolleys = shopping carts, signs, attendant = warden, vans, ramp, motorbikes = motorcycles, lift = elevator, cameras, charging point
  Bones people break: arm, leg, wrist, ankle, finger, toe, rib, collarbone, nose, hip, skull, back = spine, neck, jaw, elbow
  Kinds of club: golf, football = soccer, nightclub, book, chess, tennis, youth, drama, fan, comedy, art, dance, swimming, running, rugby, after-school, breakfast, country, cricket, film = movie, yacht = sailing, jazz, science, gardening, bridge, sandwich, caveman’s

  Needed to wash the car: water, sponge, bucket, soap = shampoo, hose, cloth = rag, wax = polish, towel, chamois = shammy, brush, pressure washer, vacuum, elbow grease, squeegee
  Things that shrink: jumper = sweater, wool, clothes, jeans, balloon, ice, glacier, savings = money, puddle, spinach, soap, snowman, Alice, Ant-Man, pupils, chocolate bars
  Names for male animals: bull, stallion, ram, cockerel = rooster, stag, buck, boar, tom = tomcat, drake, gander, billy = billy goat, peacock, lion, colt
  Faces you can pull: tongue out, smile = grin, frown, cross-eyed, angry, sad, fish face, pout = duck face, surprised = shocked, wink, scary, pig nose, puffed cheeks, grimace
  To do with sleep: bed, dream, pillow, snore, nap, nightmare, pyjamas = pajamas, yawn, blanket, tired, night, duvet = comforter, alarm, lullaby, doze, snooze, insomnia, sleepwalking, mattress, teddy = teddy bear, counting sheep, bedtime, slumber, siesta, lie-in, eye mask, hibernate, Sandman

  Kinds of knife: bread, butter, steak, carving, penknife = pocket knife, kitchen = chef’s, cheese, fish, paring, cleaver, craft, palette
  Multicoloured things: rainbow, parrot, peacock, sprinkles = hundreds and thousands, sweets = candy, beach ball, kaleidoscope, butterfly, crayons, stained glass, fireworks, confetti, clown, tie-dye, quilt
  Planets and moons: Mars, Earth, Jupiter, Saturn, Venus, Mercury, Neptune, Uranus, Pluto, Moon, Titan, Europa, Io, Ganymede
  Famous ships: Titanic, Mayflower, Black Pearl, Noah’s Ark = Ark, Victory, Mary Rose, Santa Maria, Cutty Sark, Queen Mary, Endeavour, Mary Celeste = Marie Celeste, Bounty, Jolly Roger, Beagle, Enterprise
  Four-letter foods: rice, cake, fish, pear, beef, corn, pork, plum, lamb, soup, tuna, kiwi, lime, taco, bean, meat, milk, leek, kale, crab, tofu, date, stew, tart, duck, salt, brie, naan, feta, okra

  Done on a lazy Sunday: lie-in = sleep in, watch TV = TV, read, nap, walk, roast dinner = Sunday lunch, film = movie, brunch = big breakfast, stay in pyjamas = pajamas, bath, bake, crossword, video games, gardening, nothing
  Has seeds: apple, watermelon, tomato, strawberry, sunflower, orange, pumpkin, grape, cucumber, pomegranate, kiwi, pepper, lemon, dandelion, bread
  In a submarine: periscope, sailors = crew, torpedoes, captain, sonar, bunks = beds, hatch, engine, portholes, oxygen, radar, dials = controls, pipes, galley
  Ways to say thank you: thanks, cheers, ta, merci, card, flowers, gracias, hug, present = gift, chocolates, much obliged, I appreciate it, danke, note = letter, tip
  Police words: arrest, handcuffs, crime, siren, officer, detective, badge, criminal, jail = prison, suspect, evidence, station, uniform, truncheon = baton, witness, cell, fingerprints, patrol, sergeant, robber, warrant, clue, alibi, chase, police dog, constable, bail, undercover

  Served with cream: strawberries, scones, coffee, apple pie = pie, cake, hot chocolate, crumble, peaches, pancakes, waffles, trifle, meringue = pavlova, cheesecake, soup, brownie
  Has an alarm: clock, car, house, phone, bank, smoke detector, shop = store, watch, school, museum, oven, fire station, lift = elevator, prison
  Animals with claws: cat, bear, lion, crab, tiger, eagle, lobster, dog, sloth, wolf, scorpion, owl, badger, mole
  Famous composers: Mozart, Beethoven, Bach, Chopin, Tchaikovsky, Vivaldi, Handel, Brahms, John Williams, Wagner, Debussy, Schubert, Strauss, Andrew Lloyd Webber = Lloyd Webber, Elgar
  Rhymes with “snow”: go, no, so, blow, show, slow, grow, low, toe, know, flow, glow, throw, bow, row, crow, mow, dough, sew, though, tow, foe, hoe, doe, woe, below, hello, ago

  Kinds of trousers: jeans, shorts, leggings, joggers = tracksuit bottoms = sweatpants, chinos, cargo pants = cargos = combats, cords = corduroys, flares = bell-bottoms, pyjamas = pajamas, dungarees = overalls, slacks, suit trousers = dress pants, capris, jodhpurs, culottes
  Powdery things: flour, talc = talcum powder = baby powder, icing sugar = powdered sugar, snow, sand, chalk, dust, cocoa, make-up = face powder, washing powder, baking powder, ash, spices, pollen
  At a race track: cars, horses, chequered flag = checkered flag = flag, drivers, crowd = spectators, finish line, pit stop = pits, jockeys, tyres = tires, grandstand, podium, helmets, trophy
  Ways to remember things: write it down = notes, list, alarm, reminder, sticky note, knot in a hanky = string on a finger, diary, calendar, repeat it = repetition, rhyme, write on your hand, song, mnemonic, photo, flash cards, tell someone
  In a science lab: test tube, microscope, Bunsen burner, beaker, goggles, lab coat, chemicals, scientist, flask, Petri dish, gloves, pipette, scales, acid, thermometer, computer, periodic table, funnel, magnet, skeleton, tripod, sink, slides, tongs, stool, centrifuge

  Sold at a jumble sale: clothes, books, toys, cakes, shoes, ornaments = bric-a-brac, jigsaws = puzzles, records, DVDs, crockery = dishes, jewellery = jewelry, games, lamps, plants, furniture
  You lick it: ice cream, lollipop, stamp, envelope, lips, spoon, fingers, ice lolly = ice pop, bowl, plate, yoghurt lid = yogurt lid, icing = frosting, salt
  Dark places: cave, cellar = basement, tunnel, attic = loft, space, cinema = movie theater, forest = woods, mine, deep sea, cupboard = closet, dungeon, under the bed, well, alley
  People who work with animals: vet, farmer, zookeeper, dog walker, groomer, shepherd, jockey, dog trainer = trainer, beekeeper, pet shop owner, cowboy, park ranger, lion tamer, marine biologist
  Countries starting with B or C: Canada, Brazil, China, Belgium, Chile, Cuba, Colombia, Bulgaria, Croatia, Bolivia, Chad, Bangladesh, Cambodia, Cyprus, Barbados, Bahamas, Costa Rica, Czechia = Czech Republic, Botswana, Cameroon, Congo, Belarus, Belize, Bosnia, Bhutan, Bahrain, Brunei, Benin

  Always breaking down: car, printer, computer, laptop, washing machine, wifi, internet, boiler, lift = elevator, bus, train, dishwasher, photocopier, lawnmower, ice cream machine, escalator, phone
  Brown things: chocolate, mud, wood, bear, poo = poop, coffee, tree trunk, bark, soil = dirt, toast, leather, cardboard, hair, gravy, conker, chestnut, potato
  Red, white and blue flags: USA = America = United States, UK = Britain = United Kingdom, France, Australia, Netherlands = Holland, Russia, New Zealand, Norway, Iceland, Cuba, Chile, Czechia = Czech Republic, Thailand, Croatia
  What babies do all day: sleep, cry, eat = feed, poo = poop, wee = pee, dribble = drool, crawl, burp, gurgle, babble, smile, be sick = spit up, giggle = laugh, play, suck their thumb
  Words that start with “water”: waterfall, watermelon, waterproof, watercolour = watercolor, water bottle, water slide, waterbed, watercress, water park, water polo, water pistol, watering can, water lily, waterway, watertight, water-ski, watermark, waterfront, water wheel, waterlogged, watery, water balloon, water buffalo, waterworks, Waterloo, watershed

  Good for you, so they say: vegetables = greens, exercise, water, fruit, sleep, apples, broccoli, spinach, fresh air, vitamins, fish, carrots, laughter, milk, cold showers
  Made of cardboard: box, cereal box, toilet roll tube = tube, egg box = egg carton, pizza box, jigsaw, shoebox, birthday card = card, milk carton, coffee cup, book cover, cut-out, game board, coaster, folder
  At a firework display: rockets, sparklers, bangs, crowds, bonfire, smoke, Catherine wheel, colours = colors, oohs and aahs, hot dogs, Roman candle, music, ear defenders, earplugs, hot chocolate
  Animals in well-known sayings: cat, dog, horse, bird, fish, bee, pig, wolf, elephant, mouse, fox, owl, bull, lamb, chicken = hen
  Smash, rip and other ways to wreck: break, tear, burn, crush, cut, snap, crack, shatter, shred, bend, melt, blow up = explode, scratch, squash, stamp = stomp, dent, drop, chop, flood, crumple, demolish, kick, stain, chew, crash, pop, grind

  Foods named after places: hamburger, Brussels sprouts, Yorkshire pudding, cheddar, French fries, frankfurter, Turkish delight, Cornish pasty, Black Forest gateau = Black Forest cake, Scotch egg, Swiss roll, Danish pastry, baked Alaska, Peking duck, bolognese
  You pull it: door, rope, cracker = Christmas cracker, muscle, lever, hair, weeds, zip = zipper, tooth, face, curtain, plug, sledge = sled, prank
  Kinds of park: theme park = amusement park, car park, water park, national park, skate park, safari park, dog park, playground = play park, caravan park = trailer park, ballpark, business park, country park, retail park, trampoline park
  American presidents: Washington = George Washington, Lincoln = Abraham Lincoln, Obama, Trump, Kennedy = JFK, Biden, Bush, Clinton, Reagan, Roosevelt, Nixon, Jefferson, Carter, Eisenhower
  Four-letter animals: lion, bear, wolf, goat, deer, duck, frog, fish, seal, crab, swan, mole, worm, toad, wasp, moth, crow, hare, bull, lamb, pony, slug, dove, hawk, mule, puma, lynx, newt, flea, boar

  Uses for a bucket: carrying water = water, sandcastles, mopping, catching drips = leak, washing the car, being sick, hat, drum, seat, stool, ice, plant pot, feeding animals, milking, putting out a fire, bailing
  Hairy things: gorilla, dog, monkey, tarantula, spider, cat, legs, coconut, bear, beard, kiwi, yeti, Bigfoot, caterpillar, mammoth
  Places to eat out: restaurant, cafe, pub, pizzeria = pizza place, diner, fast food, burger bar, food truck, chip shop, canteen = cafeteria, bistro, hotel, buffet, food court, steakhouse, park
  Words on a warning sign: danger, stop, caution, keep out, beware of the dog = beware, wet floor, no entry, slow, high voltage, wet paint, no smoking, mind your head, poison, deep water, no swimming
  Words with a double Z: pizza, buzz, fizz, jazz, puzzle, fuzzy, dizzy, blizzard, sizzle, drizzle, dazzle, muzzle, nozzle, buzzard, frizzy, grizzly, guzzle, nuzzle, mozzarella, whizz, fizzle, buzzer, snazzy, embezzle, paparazzi, frazzle, quizzes

  Easy to burn: toast, popcorn, garlic, rice, sausages, pizza, biscuits = cookies, onions, milk, bacon, caramel = sugar, marshmallows, pancakes, your tongue, paper
  Shaped like a cylinder: pipe, straw, toilet roll, hose, can = tin, tunnel, penne = macaroni, telescope, flute, sausage, candle, battery, rolling pin, worm, log
  Animals that live for ages: tortoise, elephant, whale, turtle, parrot, shark, Greenland shark, human, crocodile, jellyfish, lobster, koi, carp, clam, chimpanzee = chimp, horse
  Prizes and awards: Oscar = Academy Award, Nobel Prize = Nobel, gold medal = medal, trophy = cup, Grammy, Emmy, BAFTA, certificate, Golden Globe, rosette = ribbon, Pulitzer, knighthood, Booker, Tony, gold star
  To do with books: page, author = writer, chapter, cover, library, title, story, bookmark, spine, read, character, novel, plot, index, paperback, hardback = hardcover, words, illustration = picture, publisher, fiction, bookshelf, contents, blurb, bookshop = bookstore, editor, bookworm, sequel

  Names for grandparents: Grandma, Grandpa, Granny, Grandad = Granddad, Nana = Nanna, Nan, Gran, Gramps, Papa, Nanny, Pop, Oma, Nonna, Opa, Abuela
  Has a needle: syringe, injection, sewing machine, compass, record player, pine tree, Christmas tree, doctor, nurse, knitter, cactus, tattoo artist, speedometer, acupuncturist, tailor, haystack, scales
  Litter on the pavement: cans, crisp packets = chip bags, chewing gum = gum, bottles, sweet wrappers = wrappers, coffee cups = cups, plastic bags, receipts, dog poo = dog poop, takeaway boxes, tissues, newspaper, straws, banana skin = banana peel
  Ways to escape from prison: tunnel = dig, climb the wall, disguise, steal the keys, bribe a guard, file the bars = saw the bars, laundry cart = laundry, helicopter, knotted sheets, pick the lock, air vent = vent, sewer, fake illness, blow up the wall
  Food that is round: orange, apple, pizza, pea, tomato, doughnut = donut, biscuit = cookie, pancake, meatball, grape, melon, cake, pie, bagel, burger, onion, cherry, blueberry, plum, peach, sprout, tortilla, cabbage, crumpet, grapefruit, Scotch egg, pumpkin, coconut

  Dried foods: raisins, apricots, pasta, prunes, jerky, dates, rice, figs, herbs, sultanas, beans, mango, lentils, tomatoes, cranberries, banana chips
  Has two wheels: bike = bicycle, motorbike = motorcycle, scooter, moped, tandem, hoverboard, suitcase, wheelie bin, chariot, cart, trailer, penny-farthing, rickshaw
  Wild flowers and weeds: daisy, dandelion, buttercup, poppy, bluebell, nettle, clover, thistle, foxglove, primrose, cornflower, forget-me-not, violet, cow parsley, bindweed
  People who use a microphone: singer, comedian, DJ, presenter = host, reporter = journalist, politician, newsreader = news anchor, podcaster, commentator, rapper, tour guide, best man, auctioneer, pilot, teacher
  Kinds of fish: salmon, cod, tuna, goldfish, trout, shark, haddock, clownfish, sardine, mackerel, swordfish, catfish, bass, carp, pike, herring, eel, plaice, piranha, pufferfish, angelfish, anchovy, halibut, sole, guppy, snapper, perch, barracuda

  Scents for a candle: vanilla, lavender, cinnamon, rose, lemon = citrus, pine, fresh linen = linen = cotton, coconut, apple, sandalwood, jasmine, sea breeze = ocean, orange, pumpkin spice, gingerbread
  Has a slot: toaster, piggy bank = money box, letterbox = postbox = mailbox, vending machine, cash machine = ATM, parking meter, DVD player, ballot box, screw, computer, arcade game, card reader, jukebox
  In a greenhouse: tomatoes, plants, pots = flowerpots, cucumbers, watering can, seedlings, flowers, glass, compost = soil, heat, peppers, seeds, trowel, spiders, grapes
  Other words for “silly”: daft, foolish, goofy, ridiculous, funny, wacky, absurd, childish, bonkers, nutty, zany, barmy, giddy, playful
  Rhymes with “train”: rain, pain, brain, main, plane, chain, lane, gain, drain, Spain, crane, stain, cane, grain, vain, plain, mane, sane, strain, sprain, again, explain, complain, remain, champagne, reign, vein

  Needs ironing: shirt, trousers = pants, dress, sheets, skirt, blouse, tablecloth, T-shirt, suit, uniform, pillowcase, handkerchief = hanky, napkins, curtains, tie
  Deep things: ocean = sea, well, hole, lake, mine, canyon, voice, sleep, cave, swimming pool = pool, space, Mariana Trench, thoughts, snow, breath
  In a church: pews, altar, cross = crucifix, Bible, vicar = priest = minister, organ, stained glass, candles, font, choir, bells, hymn books = hymns, pulpit, congregation, aisle
  Face-paint favourites: tiger, butterfly, Spider-Man, cat, lion, clown, dog = puppy, skull, skeleton, pirate, rainbow, fairy, unicorn, flowers, Batman, flag
  Jobs starting with P: pilot, plumber, police officer = policeman, painter, postman, photographer, pharmacist, politician, priest, professor, paramedic, poet, pianist, plasterer, psychologist, programmer, president, potter, porter, producer, physiotherapist = physio, publisher, principal, personal trainer, printer, pirate, presenter

  Kinds of milk: cow’s, oat, almond, soya = soy, goat’s, skimmed = skim, whole = full fat, coconut, semi-skimmed, chocolate, condensed, rice, powdered, evaporated
  Arranged in rows: seats = chairs, books, desks, soldiers, crops, vegetables, teeth, houses, ducks, cars, vines, keys, keyboard, trees, bricks, eggs
  Needed to go fishing: rod, bait, worms, hook, line, net, reel, boat, bucket, patience, chair, stool, waders, boots, licence = license, float, hat, tackle box
  Famous orphans: Harry Potter, Annie, Oliver Twist = Oliver, Batman = Bruce Wayne, Cinderella, Tarzan, Superman, Mowgli, Anne of Green Gables, Spider-Man, Snow White, Heidi, Jane Eyre, Paddington, Dorothy
  The same spelt backwards: mum, dad, pop, eye, wow, mom, noon, level, Anna, Bob, Hannah, racecar, kayak, madam, nan, pup, did, peep, toot, radar, nun, bib, Eve, pip, gag, civic, refer, deed

  Needed for moving house: boxes, van, lorry = truck, tape, bubble wrap, removal men = movers, keys, money, labels, marker pen, friends, newspaper, trolley = dolly, blankets, kettle, estate agent = realtor
  Has scales: fish, snake, lizard, dragon, crocodile, mermaid, bathroom, kitchen, piano, music, pangolin, dinosaur, map, butcher, Libra, post office
  Places with a stage: theatre = theater, school = school hall, concert hall, festival, opera house, comedy club, stadium, arena, pub = bar, church, village hall, town hall, cruise ship, nightclub, TV studio, circus
  Makes you shiver: cold, snow, fear, ghosts, fever, flu, wind, ice, cold water, cold shower, horror film = scary movie, nails on a blackboard = nails on a chalkboard, spiders, wet clothes, ice cream, music
  Weapons from long ago: sword, bow and arrow = bow, spear, axe = ax, cannon, club, catapult, dagger, crossbow, mace, sling, lance, musket, battering ram, rock = stone, javelin, pike, cutlass, trident, staff, war hammer = hammer, boomerang, blowpipe, harpoon

  Food you can mash: potato, banana, avocado, sweet potato, carrot, peas, swede = rutabaga, pumpkin, squash, turnip, parsnip, egg, beans, cauliflower, apple, chickpeas
  Made to be hit: drum, ball, nail, punchbag = punching bag, pinata, gong, target, golf ball, shuttlecock = birdie, xylophone, puck, cymbal, snooze button, tent peg, triangle
  Kinds of car: sports car, convertible, electric, SUV = four-by-four, hatchback, estate = station wagon, saloon = sedan, limousine = limo, racing car = race car, taxi, police car, hybrid, pickup, people carrier = minivan, bumper car
  When people clap: end of a show, theatre = theater, concert, after a speech, goal, plane lands, birthday, wedding, award, winning, graduation, along to music, happy and you know it, magic trick, waiter drops a plate
  To do with love: heart, kiss, hug, roses, wedding, Valentine, Cupid, romance, date, ring, marriage, chocolates, crush, boyfriend, girlfriend, proposal, flowers, love letter, cuddle, honeymoon, sweetheart, holding hands, heartbreak, anniversary, poem, soulmate

  Outgrown by children: clothes, shoes, toys, nappies = diapers, cot = crib, dummy = pacifier, bike = bicycle, car seat, pram = stroller = pushchair, teddy = teddy bear, baby teeth, high chair, naps, tantrums, cartoons
  Dry as a bone: desert, sand, crackers, toast, dust, chalk, dead leaves = leaves, hay, straw, skin, biscuit, paper, mouth, flour, firewood, sense of humour = sense of humor
  In a factory: machines, workers, conveyor belt, robots, boxes, forklift, chimney, noise, hard hats, smoke, boss = manager, assembly line, overalls, pallets
  Names for a black cat: Midnight, Shadow, Sooty, Salem, Luna, Lucky, Felix, Jet, Ebony, Coal, Panther, Inky, Pepper
  Words that end in “man”: postman, fireman, policeman, snowman, woman, Superman, Batman, human, fisherman, milkman, gentleman, caveman, salesman, Spider-Man, businessman, chairman, German, Roman, handyman, doorman, spaceman, stuntman, cameraman, hangman, sandman, batsman, ottoman, talisman

  Comes in a carton: milk, juice, orange juice, eggs, soup, cream, ice cream, custard, yoghurt = yogurt, stock = broth, takeaway, noodles, smoothie, chopped tomatoes, coconut water
  You can miss it: bus, train, plane = flight, home, family, target, goal, penalty, ball, deadline, chance = opportunity, friend, appointment, phone call, turning, exit, the point
  Odd-looking animals: blobfish, platypus, axolotl, anglerfish, naked mole rat = mole rat, warthog, proboscis monkey, anteater, hammerhead shark = hammerhead, aye-aye, narwhal, seahorse, armadillo, star-nosed mole
  People who work in a school: teacher, head teacher = principal = head, caretaker = janitor, dinner lady = lunch lady, cook, secretary, receptionist, teaching assistant, cleaner, librarian, nurse, coach, PE teacher, deputy head = vice principal, counsellor = counselor, lollipop lady = crossing guard
  Tennis words: racket = racquet, ball, net, serve, love, court, ace, deuce, set, match, game, volley, backhand, forehand, umpire, fault, Wimbledon, rally, advantage, lob, doubles, smash, tiebreak, baseline, let, out, ball boy, match point

  Kinds of glasses: sunglasses = shades, reading, wine, safety = goggles, bifocals, 3D, varifocals, aviators, tumbler, opera, monocle, magnifying
  Runs without legs: water, nose, river, tap = faucet, engine, car, time, fridge = refrigerator, clock, train, paint, tights, stockings, computer, mascara, bus
  On a golf course: holes, flags, balls, bunker = sand trap, green, clubs, golfers, buggy = cart, tee, grass, fairway, pond = lake, caddie = caddy, clubhouse, rough
  Ways to raise money for charity: bake sale = cake sale, sponsored run = fun run, marathon, raffle, sponsored walk, car wash, auction, collection tin = collecting, jumble sale, yard sale, concert, shave your head, skydive, quiz, sponsored silence, fair = fete
  Rhymes with “cake”: bake, make, lake, take, snake, shake, fake, rake, wake, break, steak, ache, flake, sake, brake, quake, mistake, stake, awake, drake, hake, Jake, opaque, forsake, remake, Blake

  Used to prop a door open: doorstop = wedge, shoe, chair, brick, book, foot, rock = stone, box, bin = trash can, fire extinguisher, bag, broom, plant pot, folded paper
  Shaped like an egg: rugby ball, American football, Easter egg, avocado, balloon, head, face, kiwi, lemon, potato, grape, Humpty Dumpty, olive, pebble, mango, zero
  Animals that migrate: swallows, geese, whales, wildebeest = gnu, salmon, butterflies = monarch butterflies, reindeer = caribou, ducks, turtles, storks, zebras, elephants, terns, swifts, eels
  What teenagers love: phones, sleep = lie-ins, music, video games = gaming, friends, pizza, social media, parties, clothes, shopping, junk food, snacks, money, make-up, selfies, sport
  Goes before “board”: key, skate, surf, white, black, card, snow, cup, chess, dart, ironing, diving, dash, score, chopping = cutting, clip, bill, floor, notice, head, side, over, chalk, paddle, spring, mother, skirting, cheese

  Labelled with your name: school uniform, clothes, lunchbox, suitcase = luggage, water bottle, school books = books, coat, pencil case, bag = backpack, name badge = badge, present = gift, letter = mail, locker, coffee cup, mug, medicine
  Made of straw: hat, scarecrow, basket, bale = hay bale, thatched roof = roof, little pig’s house = house, nest, broom, mat, animal bedding, bag, corn dolly = doll, mattress, archery target
  Causes pollution: cars, factories, planes, plastic, litter = rubbish = trash, coal, oil spills = oil, power stations = power plants, smoke, sewage, lorries = trucks, ships, cows, chemicals, people
  What aliens look like: green, big eyes, big head, antennae, tentacles, grey = gray, slimy, small = little, three eyes, bald, long fingers, skinny, one eye, like us
  Words starting with Y: yes, yellow, you, year, yesterday, young, yoghurt = yogurt, yacht, yak, yawn, yell, yard, yo-yo, yolk, yoga, yummy, yeti, yet, youth, yarn, yeast, yam, yield, yodel, yuck, yelp, yank, yearn

  Ways to pay: cash, credit card, card, debit card, cheque = check, phone, bank transfer = transfer, contactless = tap, voucher = gift card, coins, online, direct debit, IOU, barter = swap, instalments = installments
  Gets polished: shoes, silver, cutlery, car, nails, furniture, table, floor, brass, trophy, glasses, mirror, teeth, jewellery = jewelry, diamond, armour = armor, apple
  Rooms in a school: classroom, library, gym, canteen = cafeteria = dining hall, hall = auditorium, staffroom = teachers’ lounge, science lab = lab, toilets = restroom, office, art room, music room, head’s office = principal’s office, changing room = locker room, computer room, cloakroom
  Famous birds: Donald Duck = Donald, Tweety = Tweety Pie, Big Bird, Daffy Duck = Daffy, Road Runner, Woody Woodpecker, Hedwig, Pingu, Ugly Duckling, Zazu, Woodstock, Iago, Chicken Little = Chicken Licken, Mother Goose
  To do with time: hour, minute, second, clock, day, week, year, month, watch, late, early, calendar, noon = midday, midnight, century, decade, past, future, morning, today, tomorrow, yesterday, alarm, o’clock, fortnight, moment, deadline, stopwatch

  Grows under the soil: potato, carrot, onion, parsnip, turnip, beetroot = beet, radish, garlic, roots, ginger, sweet potato, peanut, swede = rutabaga, truffle, bulb
  Has an expiry date: milk, passport, credit card = bank card, medicine, meat, yoghurt = yogurt, bread, eggs, driving licence = driver’s license, voucher = coupon, ticket, insurance, make-up, membership
  Places where dogs can’t go: supermarket = grocery store, shops, restaurant, hospital, school, cinema = movies, beach, swimming pool = pool, playground, library, sofa = couch, bed, church, museum, zoo, plane
  A superhero’s outfit: cape, mask, boots, tights, belt = utility belt, pants on the outside = underpants, gloves, logo = emblem, bodysuit, shield, helmet, armour = armor, wristbands = cuffs
  Made of cloth, but not worn: curtains, towel, sheet, tablecloth, flag, blanket, cushion, pillowcase, tent, napkin, tea towel = dish towel, bag, sail, rug, carpet, teddy = teddy bear, duster, handkerchief = hanky, sofa = couch, umbrella, parachute, hammock, quilt, lampshade, kite, flannel = washcloth, bunting, sleeping bag

  Sections of a newspaper: sport, news, weather, crossword, puzzles, business = finance, comics = cartoons, horoscopes, headlines, front page, TV guide = TV, letters, classifieds = adverts = ads, travel, politics, opinion = editorial
  Made of wire: coat hanger = hanger, fence, paper clip, cage, spring, braces, cable, whisk, staple, guitar string, shopping basket, barbed wire, pipe cleaner, tightrope, cooling rack
  Places to get muddy: farm, field, forest = woods, football pitch = soccer field, puddle, garden, festival, swamp, bog, pigsty, rugby pitch, park, riverbank, building site = construction site, obstacle course
  Signs of good manners: saying please = please, saying thank you = thank you, holding the door, saying sorry, giving up your seat, excuse me, waiting your turn = queuing, chewing with your mouth closed, covering a cough, handshake, not interrupting, being on time, elbows off the table, sharing
  Words that start with “car”: carpet, carrot, card, cart, care, carry, cartoon, caravan, carpenter, cardboard, caramel, carnival, cardigan, career, cargo, carton, careful, carol, carbon, carriage, carve, carp, carousel, carnation, carnivore, cartwheel, cardinal, cartridge

  Shapes for biscuit cutters: star, heart, circle, gingerbread man, Christmas tree = tree, flower, moon, snowman, bell, square, dinosaur, rabbit = bunny, angel, snowflake, butterfly
  Has a seat belt: car, plane = aeroplane = airplane, coach = bus, roller coaster, taxi, lorry = truck, pushchair = stroller = pram, high chair, helicopter, go-kart, van, rocket, racing car, wheelchair
  Gymnastics moves: cartwheel, handstand, backflip, somersault, splits, forward roll = roly-poly, vault, headstand, bridge, round-off, handspring, backward roll, pike, tuck
  Famous redheads: Ed Sheeran, Prince Harry, Ron Weasley = Ron, Ariel = Little Mermaid, Annie, Merida, Pippi Longstocking, Elizabeth I, Anne of Green Gables, Van Gogh, Lucille Ball, Nicole Kidman, Henry VIII, Tintin
  Rhymes with “bell”: tell, sell, well, fell, shell, smell, spell, yell, cell, swell, dwell, gel, hotel, dell, motel, farewell, excel, rebel, gazelle, carousel, propel, expel, quell, caramel, repel

  Games with pencil and paper: noughts and crosses = tic-tac-toe, hangman, crossword, dots and boxes = boxes, sudoku, word search, consequences, dot-to-dot, maze, categories, bingo, guess the drawing
  Comes in flakes: snow, cereal = cornflakes, dandruff, chocolate, chilli = chili, fish food, salt, paint, pastry, almonds, coconut, soap, oats, tuna, rust
  Fences and other barriers: wall, gate, hedge, door, barbed wire, moat, railing, dam, ditch, rope, cones, roadblock, turnstile, bollard, police tape
  Where people sing: shower, car, church, concert, karaoke, choir, stage, birthday party = party, school, football match = stadium, opera, campfire, kitchen, pub = bar, studio
  Done to a ball: kick, throw, catch, bounce, hit, roll, head, pass, dribble, bowl, serve, drop, spin, juggle, shoot, bat, chase, fetch, dunk, lose, pump up = inflate, burst = pop, save, putt, volley, pitch, dodge, squeeze

  Aisles in a supermarket: frozen, dairy, bakery = bread, fruit and veg = produce, meat, drinks, cereal, tins = canned goods, sweets = candy, snacks, crisps, cleaning, household, toiletries, pet food, baby
  You fold it: paper, clothes = laundry, towel, napkin, map, sheet, arms, letter, origami, blanket, newspaper, umbrella, pancake, omelette = omelet, cards
  Chinese zodiac animals: dragon, rat, tiger, monkey, snake, rabbit, dog, pig, horse, ox, rooster = cockerel, goat = sheep
  Other words for “cold”: freezing, chilly, icy, frosty, cool, nippy, frozen, arctic, bitter, frigid, wintry, brisk, crisp, glacial, fresh
  Words from an English lesson: noun, verb, adjective, adverb, sentence, comma, full stop = period, paragraph, spelling, grammar, poem, vowel, essay, pronoun, metaphor, simile, apostrophe, question mark, consonant, rhyme, tense, plural, capital letter, alliteration, syllable, synonym, preposition, Shakespeare

  Needs sharpening: pencil, knife, scissors, axe = ax, sword, saw, crayon, skates, lawnmower, chisel, razor, shears, wits = mind, claws, eyeliner
  Comes in a set: cutlery, keys, chess, teacups = tea set, golf clubs, teeth, saucepans = pans, tools, train set = trains, drums, pencils, books, plates, twins, paints
  Garden ornaments: gnome, fountain, birdbath, statue, flamingo, wind chimes, sundial, windmill = pinwheel, fairy, lights, lanterns, frog, bird table, bird feeder, toadstool, pots
  Ways to get attention: shout = yell, wave, whistle, clap, cough = clear your throat, put your hand up, tap on the shoulder, scream, cry, ring a bell, jump up and down, tap a glass, bright clothes, snap your fingers, sing
  Foods starting with B: banana, bread, bacon, beans, burger, butter, broccoli, beef, biscuit, blueberry, bagel, brownie, blackberry, beetroot = beet, burrito, bun, brie, baguette, Brussels sprouts, basil, bolognese, barley, Brazil nut, brioche, biryani, baklava, broth, brisket

  Uses for an odd sock: puppet, duster = dusting, dog toy, polishing shoes, Christmas stocking, mitten = glove, hiding money, phone case, cat toy, hair bun, heat pack, ball, doll’s clothes, freeing an elf, draught excluder = draft stopper
  Things that tick: clock, watch, timer, metronome, teacher, indicator = turn signal = blinker, heart, stopwatch, engine, crocodile, meter, Geiger counter
  Kinds of truck: pickup, fire engine = fire truck, dump truck = tipper, bin lorry = garbage truck, monster truck, tow truck, cement mixer, tanker, forklift, food truck, ice cream truck, delivery, articulated = semi, removal van = moving truck, car transporter
  On a treasure map: X = X marks the spot, island, palm tree, compass, skull, dotted line = trail, ship, treasure chest = chest, cave, mountains, sea monster, volcano, clues, river, paces
  Plurals without an S: sheep, men, children, women, mice, feet, teeth, geese, fish, deer, people, oxen, dice, cacti, moose, lice, fungi, salmon, cattle, aircraft, bison, trout, bacteria, larvae, data, cod

  Needed on laundry day: washing machine, detergent = washing powder, basket = laundry basket, pegs = clothespins, dryer = tumble dryer, fabric softener = conditioner, washing line = clothesline, iron, dirty clothes, ironing board, hangers, airer = drying rack, stain remover, sunshine, coins
  Shaped like a heart: Valentine card = card, box of chocolates, balloon, locket, biscuit = cookie, strawberry, leaf, cushion = pillow, sweets = candy, sunglasses, cake, playing card, tattoo, two swans
  At the optician’s: glasses = spectacles, eye chart = letters, contact lenses = contacts, frames, mirror, lenses, eye test, chair, sunglasses, optician = optometrist, bright light, puff of air, eye drops, glasses case
  People who ride horses: jockey, cowboy, knight, police = mounted police, showjumper, polo player, farmer, soldier, cavalry, Mountie, king, hunter, highwayman, prince, Zorro
  To do with chess: king, queen, pawn, rook = castle, bishop, knight, board, check, checkmate, square, move, black, white, stalemate, capture = take, castling, clock, grandmaster, opening, draw, gambit, resign, promotion, endgame, en passant

  In a school bag: books, pencil case, lunchbox = lunch, homework, water bottle, PE kit = gym clothes, calculator, notebook, pens, ruler, laptop, snack, folder, phone, old banana
  Makes you sweat: exercise, running, heat = hot weather, sun, sauna, spicy food, curry, nerves, exams, fever, job interview = interview, fear, dancing, thick jumper = sweater, lying, hard work
  Grows on trees: apples, leaves, oranges, pears, cherries, lemons, coconuts, acorns, nuts, blossom, peaches, plums, pine cones, olives, moss
  Best-paid jobs: doctor, lawyer, footballer = soccer player, CEO, boss, surgeon, actor = film star = movie star, banker, pilot, pop star, singer, dentist, president, prime minister, judge, engineer, programmer
  Words that end in “house”: lighthouse, greenhouse, treehouse, warehouse, farmhouse, doghouse, doll’s house = dollhouse, penthouse, playhouse, clubhouse, boathouse, birdhouse, henhouse, courthouse, outhouse, townhouse, guesthouse, powerhouse, schoolhouse, workhouse, steakhouse, White House, jailhouse, gatehouse, summerhouse, funhouse

  Worn in bed: pyjamas = pajamas = PJs, nightie = nightdress = nightgown, socks, T-shirt, eye mask, shorts, onesie, earplugs, nightcap, retainer, mouthguard, face cream, hairnet, bonnet
  Has a filter: coffee machine = coffee, fish tank, camera, photo, vacuum cleaner, swimming pool = pool, car, tumble dryer = dryer, water jug, air conditioner, kettle, dishwasher, gas mask, email
  At the rubbish tip: bin bags = trash bags, old furniture, sofa = couch, mattress, fridge, seagulls = gulls, rats, tyres = tires, bad smell = smell, TV = television, skips, cardboard, bin lorry = garbage truck, flies, bike = bicycle, bulldozer
  Subjects for a quiz: history, geography, sport, music, science, general knowledge, films = movies, TV = television, food = food and drink, animals, nature, books = literature, art, flags, celebrities, capital cities
  Jobs in the garden: weeding, mowing, watering, planting, digging, pruning, raking, trimming the hedge, sowing seeds, sweeping, harvesting = picking, composting, deadheading, feeding = fertilising = fertilizing, painting the fence, potting, hoeing, mulching, edging, feeding the birds, cleaning the pond, spraying, chopping wood, tidying the shed, catching slugs, staking

  Uses for a lemon: lemonade, cleaning, in tea, on fish, cake, on pancakes, in a drink, salad dressing, lemon curd, sore throat, meringue pie = pie, invisible ink, lightening hair, battery
  Comes in sizes: shoes, clothes, pizza, coffee, beds, rings, eggs, batteries, hats, paper, chips = fries, TVs, popcorn, nappies = diapers
  Places with lots of stairs: lighthouse, skyscraper, castle, tower, Eiffel Tower, block of flats = apartment building, stadium, underground = subway = tube, cathedral, school, hotel, hospital, car park = parking garage, water slide
  What cats do all day: sleep = nap, eat, wash = groom = lick themselves, purr, scratch, hunt = chase mice, miaow = meow, look out of the window, play, knock things over, stretch, sunbathe, ignore you, climb, sit in boxes
  Spelt from the letters of “planet”: plan, plant, plane, net, pan, pen, pet, ten, ant, tea, eat, late, plate, tap, pat, lane, let, nap, tan, lap, leap, pale, tale, tape, neat, ape, petal, panel, lean, pea

  Kinds of sausage: pork, hot dog = frankfurter, chorizo, salami, bratwurst, Cumberland, beef, pepperoni, veggie = vegetarian, chipolata, cocktail, black pudding, chicken, Italian, Lincolnshire, garlic
  Gives you an electric shock: socket = outlet, plug, lightning, electric fence = fence, static, electric eel = eel, bare wire = wire, toaster, car door, balloon, carpet, door handle, trampoline, battery
  Found in a beehive: honey, bees, queen, honeycomb, wax = beeswax, workers, drones, pollen, larvae = grubs, eggs, nectar, royal jelly, hexagons, cells, buzzing
  People who wear gloves: surgeon, boxer, gardener, goalkeeper = goalie, doctor, dentist, burglar, skier, cleaner, nurse, beekeeper, firefighter = fireman, magician, Mickey Mouse, welder
  Countries of four or five letters: Spain, Italy, China, India, Japan, Peru, Cuba, Egypt, Chile, Kenya, Iran, Iraq, Wales, Chad, Fiji, Nepal, Ghana, Malta, Mali, Laos, Oman, Qatar, Syria, Sudan, Libya, Haiti, Yemen, Togo, Samoa

  In a pet shop: fish, goldfish, hamsters, rabbits, pet food, dog food, cages, leads = leashes, toys, birds, guinea pigs, collars, fish tanks, puppies, treats, beds, kittens
  Comes in sheets: paper, ice, metal, stickers, stamps, music, lasagne = lasagna, glass, bedding = bed linen, rain, pastry, toilet paper, plywood, lightning, seaweed
  Sounds of the countryside: birdsong = birds, cows = mooing, sheep = baaing, tractor, wind, stream = river, cockerel = rooster, church bells = bells, bees = buzzing, owl, dogs barking = dogs, crickets, rustling leaves = leaves, horses
  Reasons to call for help: fire, accident, burglar = break-in, lost, stuck = trapped, broken leg, injury, breakdown, spider, flood, locked out, cat up a tree, no toilet paper, fallen in the water
  Keeps you safe: seat belt, helmet, police, lock, life jacket, airbag, smoke alarm, parents, lifeguard, goggles, gloves, sun cream = sunscreen, parachute, harness, knee pads, fire extinguisher, armour = armor, vaccine, mask, guard dog, handrail, brakes, traffic lights, hi-vis jacket, bodyguard, shield, password, safety net

  Rolled-up food: sushi, spring roll = egg roll, Swiss roll = jelly roll, burrito, wrap, sausage roll, pancake = crepe, cinnamon roll = cinnamon bun, croissant, fajita, cannelloni, enchilada, yule log, pigs in blankets
  Happens in a flash: lightning, blink, sneeze, photo = camera flash, shooting star, explosion, weekend, holiday = vacation, firework, childhood, balloon popping, spark
  Places for a first date: restaurant, cinema = movies, cafe = coffee shop, park, bowling, beach, museum, zoo, mini golf = crazy golf, ice rink = ice skating, concert, picnic, funfair = fair
  Famous for a moustache: Charlie Chaplin = Chaplin, Einstein, Freddie Mercury, Poirot, Dali, Groucho Marx = Groucho, Tom Selleck, walrus, Captain Hook, Hulk Hogan, Asterix, Ned Flanders, Lorax
  Words that start with “snow”: snowman, snowball, snowflake, snowboard, snowstorm, snowdrop, snowplough = snowplow, snowfall, snowy, snowdrift, snowmobile, snowshoe, snow globe, Snow White, snow leopard, snow angel, snow day, snowsuit, snow boots, snow cone, snowcapped, snowbound, snow queen, Snowdon
