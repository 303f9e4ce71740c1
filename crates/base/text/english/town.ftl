### The town. Letters in brackets are keys, which do not change with the language.

## The bar under the map

town-name = Karakorum
town-tool-build = Build
town-tool-road = Road
town-tool-pull-down = Pull down
town-tool-undo = Undo
# Leaves the town and starts a ride.
town-ride-out = Ride out
# The three ways of drawing the town, on a narrow button.
town-style-painted = Painted
town-style-dense = Letters
town-style-low = Simple
# Shown until something has been built.
town-welcome = Rides bring silver. Build beside a road, and each building helps the next ride.
    .keys = To see the town as plain text, hold the top left key of the keyboard, below Esc.

## The catalogue

town-build-title = Build, with { $amount } silver
town-built = Built
town-group-workshops = Workshops: each gives a perk, and opens something new
town-group-homes = Homes
town-group-land = Land
town-group-ornaments = Trees and lights
town-opens =
    { $kind ->
        [weapon] Opens a weapon: { $name }
        [relic] Opens a relic: { $name }
        [ware] Traders sell: { $name }
       *[find] Found on the road: { $name }
    }
town-pull-down = Pull down
town-save-text = Save as text
town-save-coloured = Save as coloured text
town-view-saved = The view is saved as { $path }.
town-no-folder = There is no folder to save it in.

## A building's menu

town-upgrade = Level { $level } for { $cost } silver
town-move = Move
# The player gets the silver back.
town-pull-down-for = Pull down: { $amount } silver back
# $perks is a list of what the building gives.
town-perk-joined = { $name }, level { $level }. Each ride: { $perks }.
town-perk-cut-off = { $name }, level { $level }. Join it to the gate by road for { $perks }.

## What the tool would do where it points

# $about is what the building is or gives, as a sentence.
town-would-build = { $cost } silver. { $about }
town-would-move = Put it here.
town-would-pull-down = Pull down the { $name }, for { $amount } silver back.

## What the tool has just done

town-did-build = Built, for { $cost } silver.
town-did-pull-down = Pulled down. You get { $amount } silver back.
# $tool is what the next click or tap will build or do.
town-in-hand = In hand: { $tool }

## Why it cannot be done

town-nothing-here = There is nothing here.
town-plan-gone = That can no longer be built.
town-too-dear = It costs { $cost } silver, and you have { $amount }.
town-already-built = The town has its { $name } already.
town-top-level = It is as fine as it can be.
town-unknown-building = Nobody knows what it is.
town-needs-gate = The town needs its gate.
town-in-the-way = In the way: { $name }.
town-outside = That is outside the town's land.

## The buildings, by their keys in town.toml

building-road = Road
    .about = Joins buildings to the gate. Drag to lay it.
building-water = Water
    .about = Drag to dig a stream or a pond.
building-wall = Wall
    .about = Drag to raise it.
building-field = Field
    .about = Drag to sow it.
building-gate = Gate
    .about = Every ride starts here, and every road must lead here.
building-well = Well
    .about = Clean water in every skin.
building-bowyer = Bowyer
    .about = Short bows, made for shooting backwards.
building-granary = Granary
    .about = Nobody rides out hungry.
building-falconry = Falconry
    .about = Sharp eyes find what the grass hides.
building-relay_post = Relay post
    .about = A fresh horse at every stage.
building-smithy = Smithy
    .about = Better iron on every point.
building-market = Market
    .about = You learn what things should cost.
building-barracks = Barracks
    .about = Some ride with you from the first mile.
building-fletcher = Fletcher
    .about = Arrows by the cartload.
building-wine_house = Wine house
    .about = The enemy buys here too, and carries it about.
building-stable = Stable
    .about = Bred from the ones that got away.
building-weaver = Weaver
    .about = A silk shirt stops an arrow going deep.
building-apothecary = Apothecary
    .about = Something bitter, before you go.
building-pottery = Pottery
    .about = Pots that burst on a palisade.
building-armourer = Armourer
    .about = Scales of iron, laced tight.
building-mill = Mill
    .about = Oats make a heavy horse.
building-tannery = Tannery
    .about = Hides for the war drums.
building-school = School
    .about = Old riders tell young ones what went wrong.
building-tea_house = Tea house
    .about = A calm head after a hard knock.
building-watchtower = Watchtower
    .about = You learn to judge distance.
building-inn = Inn
    .about = Word of you travels ahead.
building-mint = Mint
    .about = The traders' cards are struck here.
building-salt_office = Salt and iron office
    .about = A tax on everything, the enemy included.
building-library = Library
    .about = There is always another way to do it.
building-treasury = Treasury
    .about = You ride out with silver in your sash.
building-temple = Temple
    .about = They pray for you, and once a ride it works.
building-palace = Palace
    .about = A khan starts ahead.
building-tent = Ger
    .about = Beside a road, it puts more people in the streets.
building-great_tent = Great ger
    .about = Beside a road, it puts more people in the streets.
building-cottage = Cottage
    .about = Beside a road, it puts more people in the streets.
building-house = House
    .about = Beside a road, it puts more people in the streets.
building-courtyard = Courtyard house
    .about = Beside a road, it puts more people in the streets.
building-tree = Elm
    .about = For shade.
building-pine = Pine
    .about = For shade.
building-blossom = Apricot
    .about = For shade.
building-lantern = Lantern
    .about = It shines at night.
building-fire = Fire
    .about = It shines at night.
