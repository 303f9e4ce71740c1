## Weapons. `.counts` says what the number of shots counts.

weapon-bow = Horn bow
    .about = Shoots the nearest enemy, or where you aim. Twice as hard over the tail.
    .counts = Arrows
    .evolution = Parthian storm
weapon-lance = Lance
    .about = Spits those straight ahead. It needs a gallop: ride at them.
    .counts = Enemies
    .evolution = Thunderbolt
weapon-sabre = Sabre
    .about = Cuts along your flank. Pass close beside them, at speed.
    .counts = Cuts
    .evolution = Crescent moon
weapon-lasso = Lasso
    .about = Wound up by wheeling. Drags together all on the inside of your turn.
    .counts = Loops
    .evolution = The great hunt
weapon-fire = Fire arrows
    .about = Set the grass alight. Lead the chase through the flames.
    .counts = Arrows
    .evolution = Steppe fire
weapon-falcon = Falcon
    .about = Stoops on the largest enemies. Keep away: a long flight strikes twice as hard.
    .counts = Falcons
    .evolution = Golden eagles
weapon-caltrops = Caltrops
    .about = Fall behind you as you gallop. Flee, and cross your own track.
    .counts = Handfuls
    .evolution = Field of thorns
weapon-whistle = Whistling arrow
    .about = Flies the way your horse points, through everything. Line them up.
    .counts = Arrows
    .evolution = The khan's signal

## Passives

passive-horseshoes = Horseshoes
    .about = Outrun them, and spur again sooner.
passive-bridle = Bridle
    .about = Wheel in less room.
passive-heart = Stout heart
    .about = Take more before you fall.
passive-shield = Wicker shield
    .about = Takes blows for you, and mends when you are left alone.
passive-thumb_ring = Thumb ring
    .about = Every weapon strikes more often.
passive-ricochet = Blunt heads
    .about = Arrows from your bow leap on to another enemy.
passive-bodkins = Bodkins
    .about = Arrows from your bow pass through.
passive-plunder = Saddlebags
    .about = More silver, for the traders and the town.
passive-woodcraft = Woodcraft
    .about = Ride straight through the woods, and faster there.
passive-whetstone = Whetstone
    .about = Every weapon strikes harder.
passive-drums = War drums
    .about = Your warriors fight harder.
passive-lodestone = Lodestone
    .about = Beads and silver come from further off.
passive-milk = Mare's milk
    .about = Wounds close as you ride.
passive-armour = Lamellar
    .about = Every blow does less.
passive-quiver = Deep quiver
    .about = One more of every arrow, falcon and handful of caltrops.
passive-banner = Horsetail banner
    .about = More warriors join, and fewer fall.

## Riders

rider-temur = Temür
    .about = A herder's son with his father's bow. Good at everything, given time.
rider-saran = Saran
    .about = She rides through, not round. A lance, a heavy horse, and a spur that is always ready.
rider-bataar = Old Bataar
    .about = Too stiff to fight, and too proud to stay home. His warriors do it for him.
rider-altan = Altan
    .about = The falconer's girl, on the fastest pony in the clan. Two blows will finish her.
rider-jochi = Jochi the Fox
    .about = A horse thief who never fights fair. He leaves caltrops, and takes everything else.

## Achievements

achievement-first_camp = Smoke on the ford
    .about = Win an objective.
achievement-three_camps = Far from home
    .about = Win three objectives in one ride.
achievement-victory = Khan of khans
    .about = Win the story.
achievement-hard_victory = Eternal blue sky
    .about = Win on hard.
achievement-daily = Early riser
    .about = Win a daily ride.
achievement-five_wins = Dynasty
    .about = Win five rides.
achievement-boss = The bigger they are
    .about = Beat a boss.
achievement-bosses = Trophy pole
    .about = Beat twenty bosses in all.
achievement-thousand = A long day
    .about = Fell 1,000 in one ride.
achievement-tumen = Tümen
    .about = Fell 10,000 in one ride.
achievement-legend = Secret history
    .about = Fell 250,000 in all.
achievement-keen = Parting shot
    .about = Fell 2,000 by fine riding in one ride.
achievement-trample = Hoofprints
    .about = Ride down 500 in all.
achievement-hundred = Commander of a hundred
    .about = Lead 100 warriors.
achievement-keshik = Keshik
    .about = Lead 250 warriors.
achievement-evolution = Masterwork
    .about = Evolve a weapon.
achievement-arsenal = Four winds
    .about = Evolve four weapons in one ride.
achievement-veteran = Grey braid
    .about = Reach level 40.
achievement-silver = Silk road
    .about = Win 1,500 silver in all.
achievement-endless = No horizon
    .about = Ride for twenty minutes.

## Bosses and set pieces

boss-ogre = Bokh the Wrestler
boss-huntress = The Wolf Mother
boss-mammoth = The Walking Tower
boss-marshal = The Iron Marshal
boss-riverlord = The Heron King
boss-firewitch = The Ash Widow
boss-falconer = The Eagle Lord
announce-rout = They run!
boss-warlord = Khar Khan
announce-surrounded = Surrounded!
announce-cavalry = Cavalry!
announce-shield-wall = Shield wall!
announce-wolves = Wolves!
announce-pikes = Pikes!
announce-eagles = Eagles!
announce-lancers = Lancers!
announce-giants = Giants!

## The story

story-opening = Khar Khan came while you were out with the herds. Ten camps are his now, and your sister is in one of them.
story-ending = The black standard lies in the snow. Khulan counts the warriors twice, and turns her horse for Karakorum.
camp-willow_ford = Willow Ford
    .lines = Your uncle climbs out of the cage and asks what kept you. Then he says that they took Khulan on to the wrestler's camp, biting.
camp-salt_lick = Salt Lick
    .lines = A salt carrier saw the cart go by, and heard someone inside it counting the guards aloud. The wrestler's camp is the next, he says, and he would not go there.

camp-marmot_hill = Marmot Hill
    .lines = Nobody had ever thrown Bokh. Under his saddle you find one of Khulan's red boots. The cart tracks run on, to the east.
camp-bitter_well = The Bitter Well
    .lines = The captives were made to dig for water. They say that a girl in one boot untied forty horses here, and was caught on the forty-first.
camp-red_cairn = Red Cairn
    .lines = Someone has added a stone to the cairn, and under it a strip of red felt. The herders will not ride the next valley after dark: the wolves there take orders.

camp-wolf_hollow = Wolf Hollow
    .lines = The wolves slink off without their mother. She laughs as she gives up her bow: the Khan has gone up into the snow, and has a beast that you will not believe.
camp-crane_water = Crane Water
    .lines = The ferryman was paid in threats, and is glad to talk. The Khan crossed two days ago with a cage, and with a guard whose thumb was in a bandage.

camp-larch_pass = Larch Pass
    .lines = Riders come down from every valley, unasked. In the snow are round prints as wide as a ger's door, and beside them one small boot.
camp-nine_tails = Nine Tails
    .lines = The Khan's rearguard throws down its standards. Their captain asks only that you take the girl away: she has not stopped singing since the pass.

camp-black_standard = The Black Standard
    .lines = Khulan has already picked the lock. She takes her boot, and your spare bow. "He is just behind you," she says. "Try to keep up."
    .companion = Khulan

ware-mutton_and_milk = Mutton and milk
ware-an_old_hand_advice = An old hand's advice
ware-hired_riders = Hired warriors
ware-silk_shirt = Silk shirt
ware-damascus_steel = Damascus steel
ware-remount = Remount
ware-knucklebones = Knucklebones
ware-fur_coat = Fur coat

## Objectives, prizes and finds

objective-camp = Storm a camp
objective-caravan = Run down a caravan
objective-herd = Drive a herd home
objective-ford = Hold a ford
objective-messenger = Catch the messengers
objective-siege = Burn a siege train
objective-warlord = Khar Khan
prize-archers = Horse archers
prize-lancers = Lancers
prize-guards = Heavy guards
prize-scouts = Scouts
prize-silver = Silver
prize-levels = Levels
find-guarded = Break its guard, or lure it away
find-mound = Burial mound
    .about = Two chests and a level
find-war_shrine = Shrine of war
find-wind_shrine = Shrine of the wind
find-clan_shrine = Shrine of the clans
find-herd = Wild herd
    .about = Each horse that you catch is a recruit
find-clan = A friendly clan
    .about = Lancers join you
find-trader = Wandering trader

## Battles

battle-random = A random field
battle-open_field = The open field
battle-crossing = The crossing
battle-horns = The horns
battle-pass = The pass
battle-surrounded = Surrounded
battle-ice = On the ice
