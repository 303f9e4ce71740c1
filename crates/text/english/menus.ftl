## Words that several screens use

back = Back
on = On
off = Off
settings = Settings
ride-on = Ride on
to-the-title = To the title
thousands-separator = ,
silver = { $amount } silver
# The unit of a scratch card's prize, as in "40 silver on offer".
silver-unit = silver
seconds = { $seconds } s
percent = { $amount }%
level = Level { $level }
player = Player { $number }
best = Best { $score }

mode-story = Story
    .about = Ride ten roads and beat the warlord, in about twelve minutes.
mode-daily = Daily
    .about = Today's story is the same for everyone: the first rider, normal difficulty, and no help from the town.
mode-endless = Endless
    .about = The roads go on for ever, and the horde grows until you fall.
mode-horde = Horde
    .about = You cannot fall, and you have eight evolved weapons and 300 warriors. Zoom out to see the whole host.
mode-battle = Battle
    .about = Your army against theirs, until one breaks. It will lose without you: ride round the wing.
choose-field = Field
choose-men = Men
results-broken = Your army runs
points-routs = Points for routs
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
rank = Rank { $rank }

## The title

title-ride = Ride
title-continue = Continue { $time }
title-best = Best score { $score }
title-town = Karakorum
title-cards = Scratch cards
title-quit = Quit

## Choosing a ride

choose-ride = Choose a ride
choose-mode = Ride
choose-difficulty = Difficulty
choose-enemies = Enemies
choose-players = Players
choose-rank = Rank
choose-no-rank = None
choose-next-rank = Win with this rider, on Normal or Hard, to open the next rank.
choose-best-rank = Rank { $rank } is open
choose-seed = Seed
choose-any-seed = Any, or type it
choose-ends-saved = This ends your saved ride. What it earned is kept.
choose-seats = Each further player has a gamepad, or the arrow keys. Pick a rider for each in turn.

choose-chosen = In the saddle
choose-locked = Locked. { $condition }
choose-start = Ride out

## Settings

settings-senses = Sound and picture
settings-music = Music
settings-effects = Effects
settings-text-size = Text size
settings-full-screen = Full screen
settings-shake = Shake
settings-flashes = Flashes
settings-play = Play
settings-speed = Game speed
settings-auto-fire = Auto-fire
settings-numbers = Damage numbers
settings-quiz = Word question
settings-keys = Keys
settings-keys-about = The second column is player 2's, when two share the keyboard.
settings-press-a-key = Press a key
settings-reset-keys = Reset the keys

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-spur = Spur
action-formation = Formation
action-fire = Shoot
action-order = Order
action-confirm = Confirm

key-ArrowUp = Up arrow
key-ArrowLeft = Left arrow
key-ArrowDown = Down arrow
key-ArrowRight = Right arrow
key-Space = Space
key-Enter = Enter
key-ShiftLeft = Left Shift
key-ShiftRight = Right Shift
key-ControlLeft = Left Ctrl
key-ControlRight = Right Ctrl
key-Period = .
key-Slash = /

## Pause

pause = Paused
pause-about = { $mode } · { $difficulty } · seed { $seed }
pause-boosts = All your boosts
pause-save = Save and leave
pause-end = End the ride
    .question = End this ride?
    .about = It cannot be continued. The town keeps the silver that it has won.
    .yes = End it

## Results and records

results-won = Victory
results-died = You have fallen
results-left = Homeward
results-new-best = A new best!
results-summary = { $kills } felled in { $time } · seed { $seed }
results-silver = Silver for the town
results-cause = Felled by: { $cause }. { $answer }
results-progress = { $count } of { $goal }
results-again = Ride again
results-town = To Karakorum
results-replay = Watch the replay
damage-warband = Warband
damage-hooves = Hooves
damage-triggers = Relics
points-kills = Points for kills
points-bosses = Points for bosses
points-riding = Points for fine riding
points-objectives = Points for objectives
points-victory = Points for victory
points-haste = Points for haste

records = Records
records-totals = Rides { $rides } · won { $wins } · felled { $kills } · achieved { $earned } of { $all }
records-best = Best rides
records-latest = Latest rides
records-brings = Brings: { $prize }
records-after = First earn { $achievement }
records-earned = Earned
records-none = Every ride is recorded here.
records-watch = Choose one to watch it.
records-ride = { $mode } · { $difficulty } · { $time } · { $score }
records-won-ride = { $mode } · { $difficulty } · { $time }, won · { $score }

replay-position = { $now } of { $end }
replay-approximate = approximate: it was ridden under other rules
replay-cut-short = the file is cut short
replay-ended = the end
replay-play = Play
replay-pause = Pause
replay-leave = Leave
replay-skip = { $change } s

ride-unreadable = the ride cannot go on: { $cause }

## The codex, and what can be unlocked

codex = Codex
codex-weapons = Weapons
codex-relics = Relics
codex-troops = Riders
codex-enemies = Enemies
shelf-hint = Move to a picture to read about it.
unlock-weapon = Weapon
unlock-passive = Passive
unlock-rider = Rider
unlock-trick = A trick
unlock-build = Build this in Karakorum: { $building }.

## Credits

credits = Credits
credits-owed =
    The gallop follows Eadweard Muybridge's The Horse in Motion (1878).
    The scroller follows ST Connexion's Let's Do The Twist Again (1991).
    Emoji: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.
    Their names: Unicode CLDR, under the Unicode licence.
    Alegreya SC, Fira Sans and Noto Serif TC, under the SIL Open Font License.
    DejaVu Sans Mono, under the Bitstream Vera licence.
    Built on Bevy, lyon and resvg.
