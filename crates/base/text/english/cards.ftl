### The scratch cards. The words on the cards come from the decks.

## The choice of deck and topic

cards-title = Scratch cards
# The topic that holds every card. At most 18 characters are shown.
cards-mix = a mix
# How many of a topic's words are learnt, and the best score on it.
cards-topic-learnt = { $learnt } of { $total }
cards-topic-learnt-best = { $learnt } of { $total } · best { $best }
cards-show-learnt = What you have learnt
# Leave the column names (emoji, word) and the command as they are.
cards-own-deck = Your own deck is a CSV file with the columns emoji and word. Drop it here, or start keshik cards --deck FILE.
# $code is a character's number in hexadecimal.
cards-font-lacks = No font here has U+{ $code }, which `{ $word }` needs. Install a font for its script.

## A card

cards-number = Card { $number } of { $total }
cards-lives-and-score =
    { $lives ->
        [0] No lives · score { $score }
        [1] Last life · score { $score }
       *[other] { $lives } lives · score { $score }
    }
# What a prize is counted in. It is the $unit of the next two messages.
cards-unit-points = points
# These two follow the prize's figure: 7 points won.
cards-won = { $unit } won
cards-on-offer = { $unit } on offer
# Two lines, each about this long at most.
cards-hint =
    Drag to scratch, or steer the coin with the arrows
    or a stick and then press Enter. Shift lifts it.
cards-hint-touch = Rub the foil with a finger.
cards-end-round = End the round
cards-scratch-first = Scratch first
# The answer was wrong.
cards-missed = Missed
# Takes the prize of a card that asks no question.
cards-take = Take it
cards-next = Next

## The end of a round

cards-score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
# How many pictures were named rightly, and the best score so far.
cards-named = { $named } of { $played } named · Best { $best }
cards-named-new-best = { $named } of { $played } named · A new best!
cards-missed-nothing = You missed nothing.
cards-missed-some = These will come back more often. Press one to hear it.
cards-play-again = Play again
cards-another-topic = Another topic

## What has been learnt

cards-learnt =
    { $total ->
        [one] { $learnt } of { $total } word learnt
       *[other] { $learnt } of { $total } words learnt
    }
# $count is a number of words.
cards-to-practise = { $count } to practise, in red. Press a word to hear it.
cards-page = Page { $page } of { $pages }
cards-none-met = Play a round, and the words that you meet will gather here.

## Speech. $voice is a language code, such as fr-FR

cards-speech-failed = The system could not speak { $voice }. To hear these words, add a voice for it to speech-dispatcher.
cards-speech-no-voice = To hear the words, add a voice for { $voice } in your system's speech settings.
cards-speech-missing = To hear the words, install espeak-ng or speech-dispatcher.
