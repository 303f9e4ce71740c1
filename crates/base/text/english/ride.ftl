## The HUD

hud-fallen = Down
hud-journey = Camp { $number }: { $place }
hud-in-the-field = { $count } enemies
hud-banked = Rewards waiting: { $count } { $device ->
        [touch] (tap to open)
        [pad] (Select opens)
       *[keys] ({ $key } opens)
    }
# $time is as in 1:30.
hud-column = Next column in { $time }
hud-metres = { $distance } m
hud-tick = Tick { $time } ms
hud-frame = Frame { $time } ms
goal-siege = Ride within the ring to free { $place }
goal-fork = Follow any sign to objective { $number }
road-prize = Prize: { $prize }
goal-camp = Break the garrison
goal-caravan = Stop every wagon
goal-herd = Stay by the herd, and lead it to the pen
goal-ford = Break each wave as it wades across
goal-messenger = Catch the messengers before they bring help
goal-torch = Ride past the fire to take a torch
goal-engines = Ride past each engine with the torch
goal-warlord = Ride on to Khar Khan
goal-finale = Break the great army
goal-battle = Break their army before yours breaks
announce-column = Another column!
announce-weary = The smaller army loses heart

## Orders. The three parts are shown side by side, as in "Lances · Charge · Flank".

corps-bows = Bows
corps-lances = Lances
corps-guards = Guards
corps-north = North division
corps-centre = Centre division
corps-south = South division
order-recall = Every wing · Come back
order-release = Fight as you see fit
order-back = Come back
order-wait = Wait here
order-hide = Hide here
order-charge = Charge
order-harass = Circle and shoot
order-pin = Hold them
order-feint = Feign flight
warning-pikes = Braced pikes in the way
warning-river = Deep water in the way
warning-cliff = A cliff in the way
warning-resting = Not ready yet

## A word on the field

news-baited = They take the bait
news-wary = They will not be drawn
news-ambushed = They were hiding!
news-feigned = It was a feint!
news-reserve = Their reserve!
news-pikes = Pikes! Breaking off
news-barred = Deep water! Breaking off
announce-enraged = Enraged!
news-burning = Fire! Falling back
news-shaken = Shaken! Falling back
news-hidden = Hidden
news-noopening = No opening. Ride round, or point
news-rallied = They rally!
news-wavering = They waver
news-faltering = Our line wavers
news-spent = Winded. Coming back
news-nobody = You have no such troops
news-givenup = Objective given up

## Tactics. Each name is also called out on the field.

tactic-charge = Charge
    .about = Lances ride straight at their target and through it. Against a firm front it does the least, and costs the most.
tactic-flank = Flank
    .about = A blow from the side costs a regiment 1.8 times the morale. A regiment turns slowly, and faces whoever is nearest.
tactic-rear = Rear
    .about = A blow from behind costs it 2.6 times the morale, and passes its shields and pikes.
tactic-downhill = Downhill
    .about = A charge down a slope strikes up to 70% harder.
tactic-volley = Volley
    .about = Your bows circle a regiment and loose four volleys. It turns to face them, and so shows you its flank.
tactic-feint = Feigned flight
    .about = A wing rides up and runs, towards your hidden wing if you have one. Most generals take the bait only once.
tactic-disorder = Broken ranks
    .about = A chase, a ford, a wood or fire pulls ranks apart. Then shields and pikes fail, even from the front.
tactic-ambush = Ambush
    .about = A wing that waits in tall grass or a wood is hidden. Its charge from there strikes 2.5 times as hard.
tactic-lance = Couched lance
    .about = Spur from a full, straight gallop. You strike four times as hard, and spread fear.
tactic-banner = Banner down
    .about = Hold Shoot, and let go as the ring turns gold. The arrow fells a banner that no ranks cover, once in 20 seconds.
tactic-pikes = Pikes
    .about = Your wings break off before the front of firm pikes. A square has a front on every side.
tactic-flags = Flags
    .about = A regiment's flag leans as its morale falls, tears at half, and drops when it breaks. One that runs with its flag up is feigning.
general-boar = The Boar
    .about = The Boar sends everyone in, and chases whatever runs. Lead him by the nose.
general-ox = The Ox
    .about = The Ox guards a flank and keeps a deep reserve. Break his front before it comes up.
general-fox = The Fox
    .about = The Fox feigns flight. If they run with their flag up, do not follow.
general-owl = The Owl
    .about = The Owl hides regiments in tall grass. Keep clear of it.

report = Report
report-none = No regiment broke in this ride.
report-worn-down = Worn down
report-colours = You are white, your side is blue, and theirs is red.
report-again = Press a rout to watch it again.

## Hints. $device is keys, pad or touch.

hint-zoom =
    { $device ->
        [touch] Zoom with the + and − buttons.
        [pad] Zoom with the shoulder buttons.
       *[keys] Zoom with the mouse wheel, or Page Up and Page Down.
    }
hint-ride =
    { $device ->
        [touch] Drag anywhere to ride.
       *[other] Ride with { $keys }, the arrows or a stick.
    }
hint-auto-fire = Your weapon strikes by itself.
hint-shoot =
    { $device ->
        [touch] You shoot while you ride.
        [pad] Hold the right trigger to shoot.
       *[keys] Hold { $key } to shoot.
    }
hint-follow = Follow a sign. The blue beads that enemies drop are experience.
hint-gallop = A gallop halves every blow but a pike's, and the horn bow hits twice as hard behind you.
hint-spur =
    { $device ->
        [touch] The Spur button
        [pad] The bottom button
       *[keys] { $key }
    } spurs your horse into a dash, unharmed through anything but pikes.
hint-rings = Red rings are about to be struck. Ride out of them.
hint-order =
    { $device ->
        [touch] Tap the Order button
        [pad] Tap the top button
       *[keys] Tap { $key }
    } to send your riders at the enemy.
hint-point =
    { $device ->
        [touch] Drag from the Order button
        [pad] Hold the top button and push a stick
       *[keys] Hold { $key } or the right mouse button
    } to point: at an enemy to attack, at the ground to wait, at yourself to recall.
hint-flank = Pin them with your bows. Then ride round, and send your lances into the flank. { $device ->
        [touch] Each wing has its button, at the top left.
        [pad] While you point, the left button changes the wing.
       *[keys] 1 sends the bows, and 2 the lances.
    }
hint-feint = Pikes stop any charge from the front. { $device ->
        [touch] The Feint button
        [pad] The left button
       *[keys] { $key }
    } feigns flight, and the chase breaks their ranks.
hint-grass = Send a wing into tall grass to hide it. Draw the enemy past, and then spring it.
hint-lance = Gallop straight until your lance comes down. Then { $device ->
        [touch] spur
        [pad] spur
       *[keys] spur with { $key }
    } through their ranks.
hint-banner = Get behind them, hold { $device ->
        [touch] the Bow button
        [pad] the right trigger
       *[keys] { $key }
    }, and let go as the ring turns gold to fell their banner.
hint-deploy =
    { $device ->
        [touch] Drag from a division to move it. Tap the Order button
        [pad] Hold the top button and point to move a division. Tap it
       *[keys] Drag a division with the right mouse button to move it. Tap { $key }
    } to begin the battle.
hint-begin =
    { $device ->
        [touch] Place your wings. Then tap the Order button
        [pad] Place your wings. Then tap the top button
       *[keys] Place your wings with the right mouse button. Then tap { $key }
    } or ride in.
hint-ready = You are ready. The other side is still deploying.
hint-rival =
    { $device ->
        [touch] Drag from a division's button
        [pad] Hold the top button and point
       *[keys] Hold a division's number, or drag it with the right mouse button, and point
    } to command it. Break their army, or unhorse their riders.
hint-rival-hide = A division that waits in tall grass is hidden from the other side.
hint-rout = They run! Ride them down.
hint-swim = Horses swim slowly, and men on foot must find a ford.
hint-join = A friend can join at any time: the bottom button of another pad, or { $key } for the arrow keys.
hint-pick-up = Ride past your fallen friend to pick them up.

# On the round touch buttons: one short word each, as the hints name them.
touch-bow = Bow
touch-feint = Feint
touch-order = Order
touch-spur = Spur

## Level-ups and traders

choose-by-keys = { $left } and { $right } choose, and { $key } takes it.
choose-by-pad = Choose with your gamepad.
offer-new = New
offer-evolution = Evolution
offer-damage = Damage
# The time between a weapon's blows, as in "Every 0.5 s".
offer-every = Every
offer-count = Count
offer-reach = Reach
offer-width = Width
offer-in-all = In all: { $boosts }
offer-evolves = Evolves at level 5: { $weapon }
offer-evolves-with = Evolves with: { $passive }
offer-works-with = Works with your { $things }
offer-banish = Banish ({ $count })
offer-banishing = Choose the one that you never want to see again
offer-chest = Take one
chest = A great chest
    .quiz = Scratch as little as you can, then name the picture. A wrong name loses the relics.
    .plain = The foil that is left buys relics.
    .unit = % of the foil is left
    .stake =
        { $count ->
            [1] One relic
            [2] { $foil }%: a choice of two
           *[other] { $foil }%: a choice of three, one rare
        }
offer-supplies = Supplies
    .about = A drink and a little silver.
offer-reroll = Reroll ({ $count })
offer-skip = Skip: { $gifts }
gift-silver = +{ $amount } silver
gift-health = Heals { $count }
gift-troops =
    { $count ->
        [one] +1 warrior
       *[other] +{ $count } warriors
    }
gift-levels =
    { $count ->
        [one] +1 level
       *[other] +{ $count } levels
    }

camp-free = { $place } is free
camp-troops =
    { $count ->
        [one] 1 now rides with you.
       *[other] { $count } now ride with you.
    }
camp-companion = { $name } leads them.
camp-to-the-trader = To the trader's tent
camp-card = The trader's card
    .quiz = Name the picture. The less you scratch, the more silver you win.
    .plain = The less you scratch, the more silver you win.
shop = The trader
shop-sold = Sold
shop-means = { $silver } silver  ·  health { $health } of { $full }
shop-advice = Spend freely: the town gets a fifth of the silver that you won, spent or not. What you lock waits for you at the next trader.
shop-lock = Lock
shop-locked = Locked
shop-reroll = New wares: { $price } silver
shop-next = Next player

## What a boost gives. $change has its sign, and $count is the same as a number.

stat-speed = { $change }% top speed
stat-turning = { $change }% turning
stat-health = { $change } health
stat-shield = { $change } shield, which recharges
stat-armour = { $change }% armour
stat-mending = { $change } health a second
stat-respite = { $change }% safe time after a blow
stat-revivals =
    { $count ->
        [one] { $change } extra life
       *[other] { $change } extra lives
    }
stat-woodcraft = { $change }% speed through trees, which no longer block
stat-spur = { $change }% spur recovery
stat-trample = { $change }% trampling damage
stat-might = { $change }% damage
stat-haste = { $change }% rate of fire
stat-volley = { $change } of all that you shoot, throw or send
stat-ricochet =
    { $count ->
        [one] { $change } ricochet
       *[other] { $change } ricochets
    }
stat-piercing = { $change } piercing
stat-reach = { $change }% reach
stat-tail = { $change }% horn bow damage behind you
stat-riders = { $change } to the starting warband
stat-recruits = { $change }% warriors from each camp
stat-drums = { $change }% warband damage
stat-mettle = { $change }% warband health
stat-magnet = { $change }% pickup range
stat-learning = { $change }% experience
stat-levels =
    { $count ->
        [one] { $change } level at the start
       *[other] { $change } levels at the start
    }
stat-rerolls =
    { $count ->
        [one] { $change } reroll
       *[other] { $change } rerolls
    }
stat-plunder = { $change }% silver from the fallen
stat-flasks = { $change }% healing milk
stat-purse = { $change } silver for the traders
stat-haggling = { $change }% for your silver at traders
stat-luck = { $change }% scratch-card prizes
stat-storming = { $change }% speed in freeing camps
stat-banishes = { $change } to banish
stat-slots = { $change } weapon slot
stat-orders = { $change }% order recovery

## What can defeat a player, besides an enemy

hazard-stomp = A crushing blow
hazard-arrow = An arrow
hazard-axe = A thrown axe
hazard-fire = Fire
hazard-lightning = Lightning
hazard-whirlwind = A whirlwind
hazard-ice = Ice
hazard-net = A net
hazard-stone = A stone
