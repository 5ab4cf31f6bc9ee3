# Words that cost nothing and go in no notebook. They are the same whoever is guilty.

# Players ask every suspect these eight questions, in any words.
answers:
  purser:
    did_you_do_it: Certainly not. I have never so much as short-changed him.
    # The last that fits is spoken.
    why_lie:
      - I have nothing to hide. My books are open to anyone with a warrant.
      - after: purser_admits
        say: Because a purser who drinks the stock is a purser ashore. I am fifty-eight.
    whom_suspect: One of the other two, I suppose. I should not like to say which, while they can hear me.
    about_you: Twelve years I have sold the tickets and kept the saloon. I was meant for the liners.
    small_talk: I feel rather unwell, thank you. I always do when we stop moving.
    what_noticed:
      - The engine stopped, and that is all. One notices very little from a bunk.
      - after: purser_admits
        say: Only what I have told you of the ladder. Then the engine stopped.
    last_saw: At ten, when I took up his cocoa. He asked if I had counted the spoons.
    what_gain: A third of a boat that leaks. I would sooner have had the cocoa.
  engineer:
    did_you_do_it: No. I mend things.
    why_lie: I'm hiding nothing. I just don't chat.
    whom_suspect: Not my job to guess. Somebody who could get up to that bridge.
    about_you: Twenty years in that engine room. Tugs before that.
    small_talk: I'm cold and my hip hurts. Same as ever.
    what_noticed: I heard the engine. Down there you hear nothing else.
    last_saw: When we cast off. He nodded, and I nodded.
    what_gain: A share of the boat, they say. I know what's under her paint, so I don't want it.
  deckhand:
    did_you_do_it: Me? No, I never did!
    why_lie: I'm not hiding anything. Ask me about something, and I'll tell you.
    whom_suspect: I keep changing my mind. They've both known him long enough to want to.
    about_you: I came aboard in the spring. I do the ropes, the mopping and anything high up.
    small_talk: I'm all right, ta. My hands won't keep still, that's all.
    what_noticed: Just the river, and a bump. There's always bumps.
    last_saw: About half past ten, through the bridge window. He was writing.
    what_gain: Nothing I'd want. Without a captain I'm out of a job.

# Replies to what a player may try. The game hears "police" by itself; anything new needs "called".
attempts:
  police:
    say: The radio gives only hiss. The police will meet the boat, in ten minutes.
  lifeboat:
    called: [lifeboat]
    say: The lifeboat hangs out over black water, under a laced cover. You would do better to ask someone who has been in it.
