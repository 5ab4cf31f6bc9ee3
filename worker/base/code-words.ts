/**
 * 1,024 plain words, no two within a letter of each other. Never reorder or replace one: an MCP session's
 * game code is derived from this list on every request.
 */
export const WORDS: readonly string[] = `
acorn acrobat actor admiral agent airport album alley almond alphabet amber anchor angel angle animal anthem
antler anvil apple apricot apron archer arena armchair arrow artist aspen athlete atlas attic autumn avenue
avocado award baboon backpack bacon badge bagel baker balcony ballad balloon bamboo banana bandage banjo banner
banquet barber barley barrel basement basil basket bathtub battery beagle beard beaver bedroom beehive beetle
bench bicycle bingo biscuit bishop bison blanket blazer blender blizzard blossom blouse bluebell bobcat bonfire
bonnet bonus bookcase boulder bounce bouquet boxer bracelet bracket branch brass brave breeze brick bridge
bright broccoli bronze broom brown bubble bucket buckle budget buffalo bugle builder bulldog bumper bundle
bungalow bunny burger burrow bushel butter button buzzard cabbage cabin cable cactus calendar camel camera
campus canal canary candle candy canoe canteen canyon captain caravan cardigan cargo carnival carpet carriage
cartoon cashew castle catfish cavern celery cello cement century chair chalk champion channel chapel chapter
charcoal chariot charm cheek cheerful cheese cherry chess chestnut chicken chimney chisel chorus chowder cider
cinema circle circus citizen citrus classic clever cliff climate clinic cloak closet cloud clown coach coast
cobalt cobra cobweb coconut coffee college column comedy comet comfort comic compass concert condor contest
cookie copper corner costume cottage cotton cougar country coupon cousin cowboy coyote cracker cradle craft
crater crayon cream credit cricket crimson crisp crumb crystal cupcake curious curly curtain cushion custard
cycle dairy dancer decade degree delight delta denim dentist detail diagram diamond diary diesel dinner diploma
diver doctor dollar dolphin domino donkey dragon drama dress drill drizzle dynamo eager early earring earth
easel eclipse elastic elbow elegant embassy emblem emerald empire enamel energy engine episode equal equator
eraser errand essay evening event expert express extra eyebrow fabric factory falcon family famous fancy fantasy
farmer fashion feather fence ferret fiction fiddle field fiesta finch finger firefly fishing flame flannel flash
fleece flipper float flock fluffy flute focus foggy folder forest formula fortune fossil freckle freedom freezer
fresh friend frost frozen fruit fudge funnel furnace future gadget galaxy gallery gallon garage garden garlic
garnet gateway gazebo gazelle gecko general genius gentle gerbil giant giggle giraffe glacier glider glitter
globe glossy goblet goblin goggles golden gondola goose gopher gossip grammar grandma granite grape gravel
gravity gravy green griddle grizzly grocery guard guava guide guitar gumdrop habit haddock halibut hallway
hamlet hammer hammock hamster handbag happy harmony harness harvest hazel healthy heater heaven heavy helium
helmet helpful hermit herring hexagon hiccup hickory hidden highway hiking hilltop hinge hippo history hobby
hockey holiday hollow honest honey hoodie hopeful horizon hornet hotel hound house humble hungry hurdle husky
hyena iceberg icicle igloo iguana image impala index indigo infant inkwell insect instant invent island ivory
jackal jacket jackpot jaguar janitor jasmine javelin jelly jersey jester jigsaw jingle jogger joker journal
journey joyful jubilee juggler juice jukebox jumbo junior juniper justice karate kayak kennel ketchup keyhole
kimono kindly kingdom kiosk kitten knuckle koala label ladder ladle ladybug lagoon lantern laptop large laser
laundry laurel lawyer leaflet lecture legend lemon lemur lentil leopard letter lettuce level liberty library
lilac linen liquid little lively lizard llama lobster local locket logic lotion lottery lotus lounge lucky
luggage lullaby lunar lunch luxury lyric machine magenta magic magnet magpie mailbox mammal mammoth manager
mango mansion maple marble margin marina market maroon marsh mascot meadow medium mellow melody melon member
memory mercury mermaid message meteor method mighty mineral minnow miracle mirror mission misty mixture model
modern modest moment monarch monsoon monster mosaic motor motto movie muddy muffin mural museum music mustang
napkin nation nature nebula nectar needle nephew network neutral nickel nimble ninja noble noisy nomad noodle
normal north novel nugget nurse nutmeg nylon oasis oatmeal object oblong ocean octagon octopus office olive
onion opera option orange orbit orchard orchid organ origami ostrich otter outfit outline oxygen oyster package
paddle padlock pagoda painter palace pancake panda panel panther pantry papaya paper paprika parade parcel
parent parking parrot parsley parsnip partner party pasta pattern peach peacock peanut pebble pecan pelican
pencil pendant penguin penny pepper perfect perfume phoenix photo piano pickle picnic picture pigeon piglet
pilgrim pillow pilot pioneer pirate pixel pizza planet plank playful plaza plumber polar polite pollen poncho
popcorn poppy popular porch potato powder prairie present pretzel prism project promise proud proverb public
pudding pulley pumpkin pupil puppet purple puzzle pyramid python quail quarry queen quick quiet quiver rabbit
raccoon radar radio radish railway rainbow raisin random ranger rapid rattle raven reason recipe record referee
relax remote reptile rescue resort rhino rhubarb ribbon ripple robin robot rodeo roller romance rooster royal
rubber rudder ruler runway rusty safari saffron sailor salad salmon salsa salty sample sandal sardine satchel
satin saucer sauna sausage scallop scarf scarlet scholar school science scooter scout screen seagull seaweed
seesaw senior sequel sesame shadow shallow shampoo shark sheep shelf shelter sherbet sheriff shield shiny shirt
shovel shower shrimp shutter shuttle signal silent silver siren skate sketch skillet skipper skunk skyline
sleepy sleeve slogan sloth smart smile smoke smooth snack snail snake sneaker snorkel soccer solid soprano south
spaniel sparkle sparrow spatula special speedy sphere spicy spider spinach spiral splash sponge spoon sport
spring sprout spruce square squash squid stable stadium stamp stapler station statue steam steeple stencil
stereo sticker stirrup stone stool storm street stripe strong student studio subway sudden sugar summer summit
sunset super surfer sweater swift swimmer syrup system tadpole talent tandem target tartan tasty tattoo teacher
teapot temple tender tennis terrace terrier texture theory thermos thimble thirsty thistle thread thrifty thumb
thunder ticket tiger timber tinsel tiptoe tissue title toaster toddler token tomato toolbox topaz tornado total
toucan tourist towel tractor traffic trailer train trapeze treetop trellis trinket tripod trolley trophy trout
truck truffle trumpet tugboat tulip tundra turkey turnip turtle tutor tuxedo tweed twinkle typhoon ukulele uncle
unicorn uniform unique urban useful vacuum vanilla vault vehicle velvet veranda verse vessel victory video
village vinegar vintage vinyl violet violin viper visitor vitamin vivid voice volcano volume voucher voyage
vulture waffle wagon waiter wallaby wallet walnut walrus waltz warrior watch wedding weekend welcome wheat
whisker wicker winter wisdom wombat wonder wooden dependencies wrench wrist yacht young zebra zenith zesty zigzag
zipper zodiac`
  .trim()
  .split(/\s+/);
