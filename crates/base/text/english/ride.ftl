## The HUD

hud-troops =
    { $count ->
        [one] 1 warrior
       *[other] { $count } warriors
    }
hud-fallen = Down
hud-journey = Camp { $number }: { $place }
hud-in-the-field = { $count } enemies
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
goal-battle = Break their army before yours breaks
order-charge = Charge
order-volley = Volley
order-wait = Wait here
order-spring = Attack
order-ambush = Ambush!
announce-enraged = Enraged!
formation-wedge = Wedge
formation-crescent = Crescent
formation-circle = Circle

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
hint-formation =
    { $device ->
        [touch] The Formation button
        [pad] The left button
       *[keys] { $key }
    } changes formation: the wedge rides hard, the crescent shoots far, the circle guards you.
hint-order =
    { $device ->
        [touch] The Order button
        [pad] The top button
       *[keys] { $key }
    } gives an order: the wedge charges, the crescent shoots a volley, the circle waits to attack.
hint-flank = Your weapons do little to unbroken ranks. Ride round to their rear, or break them with a charge or a volley.
hint-pikes = Never ride onto braced pikes. Go round, or run until the chase breaks their ranks.
hint-rout = They run! Ride them down.
hint-swim = Horses swim slowly, and men on foot must find a ford.
hint-grass = Tall grass hides a slow rider and a waiting warband. It also burns.
hint-join = A friend can join at any time: the bottom button of another pad, or { $key } for the arrow keys.
hint-pick-up = Ride past your fallen friend to pick them up.

## Level-ups and traders

offer-new = New
offer-evolution = Evolution
offer-damage = Damage
# The time between a weapon's blows, as in "Every 0.5 s".
offer-every = Every
offer-count = Count
offer-reach = Reach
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
