## Words that several screens use

# This language's name for itself.
language-name = English
back = Back
on = On
off = Off
settings = Settings
ride-on = Ride on
to-the-title = To the title
silver = { $amount } silver
# The unit of a scratch card's prize, as in "40 silver on offer".
silver-unit = silver
seconds = { $seconds } s
percent = { $amount }%
level = Level { $level }
player = Player { $number }
best = Best { $score }

mode-story = Story
    .about = Ride ten roads and beat the warlord, in about fourteen minutes.
mode-daily = Daily
    .about = Today's story is the same for everyone: the first rider, normal difficulty, and no help from the town.
mode-endless = Endless
    .about = The roads go on for ever, and the horde grows until you fall.
mode-horde = Horde
    .about = You cannot fall, and you have eight evolved weapons and 300 warriors. Zoom out to see the whole horde.
mode-battle = Battle
    .about = Your army against theirs, until one breaks. It will lose without you: ride round the end of their line.
choose-field = Field
choose-men = Soldiers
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
title-town = Your town
title-cards = Scratch cards
title-more = More
title-quit = Quit

## Choosing a ride

choose-ride = Choose a ride
choose-mode = Mode
choose-difficulty = Difficulty
choose-enemies = Enemies
choose-players = Players
choose-rank = Rank
choose-no-rank = None
choose-next-rank = Win with this rider, on Normal or Hard, to open the next rank.
choose-best-rank = Rank { $rank } is open
choose-seed = Seed
choose-not-a-seed = A seed is a whole number of up to 19 digits.
choose-any-seed = Random, or type one
choose-ends-saved = This ends your saved ride. What it earned is kept.
choose-seats = Each further player has a gamepad, or the arrow keys. Pick a rider for each in turn.

choose-chosen = Chosen
choose-locked = Locked. { $condition }
choose-start = Ride out

## Settings

settings-senses = Sound and picture
settings-music = Music
settings-effects = Effects
settings-text-size = Text size
settings-full-screen = Full screen
settings-shake = Screen shake
settings-flashes = Flashes
settings-play = Play
settings-speed = Game speed
settings-auto-fire = Auto-fire
settings-numbers = Damage numbers
settings-quiz = Word question
settings-language = Language
settings-system-language = The system's language
settings-colour-blind = Colour-blind palette
settings-quality = Detail
quality-auto = Automatic
quality-high = High
quality-low = Low
quality-lowered = This machine is slow, so the picture now has less detail. Settings can change that.
saves-export = Export saves
saves-import = Import saves
saves-exported = Your saves are in { $path }.
saves-import-question = These saves take the place of yours. Yours are kept, and you can undo it.
saves-undo = Undo the import
saves-imported = The saves are in place, and those from before are kept beside them.
mods = Mods
# $path is a folder.
mods-about = Put a mod's folder or zip in { $path }. A ride with mods has its own best scores, and unlocks nothing.
mods-faulty = Faulty
mods-none = There are no mods there yet.
settings-keys = Keys
settings-keys-about = The second column is player 2's, when two share the keyboard.
settings-press-a-key = Press a key
settings-reset-keys = Reset the keys

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-spur = Spur
action-feint = Feint
action-fire = Shoot
action-order = Order
action-open = Open what is banked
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
key-Comma = ,
key-Quote = '

## Pause

pause = Paused
pause-about = { $mode } · { $difficulty } · seed { $seed }
pause-boosts = All your boosts
# One of several players stops playing, and the others ride on.
pause-leave = Leave
pause-save = Save and leave
pause-end = End the ride
    .question = End this ride?
    .about = It cannot be continued. The town keeps its share of the silver.
    .yes = End it

## Results and records

results-won = Victory
results-died = You have fallen
results-left = Ride ended
results-new-best = A new best!
results-summary = { $kills } defeated in { $time } · seed { $seed }
results-silver = Silver for the town
results-cause = Defeated by: { $cause }. { $answer }
results-progress = { $count } of { $goal }
results-again = Ride again
results-replay = Watch the replay
damage-warband = Warband
damage-hooves = Hooves
damage-triggers = Relics
points-kills = Points for kills
points-bosses = Points for bosses
points-riding = Points for critical hits
points-objectives = Points for objectives
points-victory = Points for victory
points-haste = Points for speed

records = Records
records-totals = Rides { $rides } · won { $wins } · defeated { $kills } · achieved { $earned } of { $all }
records-best = Best rides
# Marks a ride that was played with mods.
records-modded = mods
records-latest = Latest rides
records-brings = Unlocks: { $prize }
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
# Marks a replay, so that it is never deleted to make room.
replay-keep = Keep
replay-kept = Kept
replay-skip = { $change } s

ride-unreadable = the ride cannot go on: { $cause }

## The codex, and what can be unlocked

codex = Codex
codex-weapons = Weapons
codex-tactics = Tactics
codex-relics = Relics
codex-troops = Your side
codex-enemies = Enemies
shelf-hint = Pick a picture to read about it.
unlock-weapon = Weapon
unlock-passive = Passive
unlock-rider = Rider
unlock-trick = A tip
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
    Noto Sans SC, JP, KR, Arabic and Devanagari, under the SIL Open Font License.
    The translations were made by a language model.
    Built on Bevy, lyon and resvg.
