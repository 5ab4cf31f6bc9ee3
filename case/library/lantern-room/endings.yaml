variants:
  A:
    culprit: owner
    method: smothering
    motive: scandal
    ending:
      - say: >-
          Hasegawa folds his cloth in half, and in half again. At midnight, he says, he climbed down the ladder
          from the top floor and slid back the window. He knew the door would not be opened to him. He came
          in on his knees, and since he was there, he stayed on them, and begged.
        note: Hasegawa confesses that he climbed down the ladder at midnight and came in by the window to
          beg.
      - say: >-
          He did not mind about the will. He asked only that his name be left out of the letter to the newspaper.
          Thirty years of being trusted, and he would be the man who put bribes under coasters. Yamanaka said
          that a confession cannot be abridged. Then he asked to have his cushion straightened. Hasegawa had
          done it a thousand times. He picked it up.
        note: >-
          Yamanaka refused to leave Hasegawa out of the prize scandal, and Hasegawa smothered him with the
          cushion.
      - say: >-
          He took that one letter, and left by the window, sliding it shut behind him. The bolt was never
          touched. So the door he broke at twenty to three was honestly bolted, and he hurt his shoulder on
          it three times, knowing what was inside. You might have blamed the heater, if only he could have
          brought himself to harm the sparrow.
        note: >-
          He took the letter to the newspaper and left by the window, so the door stayed bolted, but he spared
          the sparrow that disproved the fumes.
      - say: >-
          The torch found the bitten silk that the lantern hid. The sill showed the way in, and the tape the hour.
          Tachibana, with one hand, could not have climbed. At midnight Fujita was on the telephone to her daughter.
          That left the one man who knew the window best, because he had glued the screws on it.
        note: The ladder cleared Tachibana and the call from the ward cleared Fujita, which left Hasegawa.
      - say: >-
          At six there are chains on the road. Hasegawa shows Fujita, through the grille, how much seed to give. In
          Yamanaka's coat was a comb, bought for Tachibana. She puts it in her hair, crookedly, with her left hand.
          She asks him, in the voice she keeps for the radio, whether he has a warm coat. Then he reaches up and
          puts out the lantern.
        note: >-
          At six Hasegawa puts out the lantern and goes with the police, and Tachibana wears the comb that
          was meant for her.
  B:
    culprit: owner
    method: poison
    motive: money
    ending:
      - say: >-
          Hasegawa bows, and stays bowed for a long time. At one o'clock, he says, he came down the stairs
          and knocked. Yamanaka drew the bolt himself. They talked about the roof, and the bills, and the
          twenty million yen that the new will would take away. Yamanaka said that everything closes. So Hasegawa
          went behind his counter and wiped the bottle, as he always did.
        note: >-
          Hasegawa confesses that Yamanaka let him in at one, and refused to restore the inheritance that
          would have saved the bar.
      - say: >-
          The rat poison from under the counter turned the shochu blue, but nothing is blue under that lantern,
          and his bitter stomach powder hid the taste. He went to feed the sparrow, his broad back filling the alcove,
          and came out with the lawyer's letter in his apron. At the door Yamanaka said, good night, Hasegawa,
          thank you. He had never said it before.
        note: >-
          Hasegawa poisoned the bottle, where the red light hid the colour, and stole the new will from under
          the cage.
      - say: >-
          That is the whole secret of the bolted room. The dust lay in the hoist and the snow lay on the sill,
          because nobody needed them. Yamanaka put his forearm to the bolt himself, to keep out anyone who
          might wish him harm. Then he poured himself a glass, to settle down again. He never got as far as
          the recorder. By then Hasegawa was on the stairs.
        note: Yamanaka bolted the door himself after Hasegawa left, and only then drank from the poisoned
          bottle.
      - say: >-
          Fujita, sealed in the shop, could not reach the stairs. At one Tachibana was Auntie Owl to half of Tokyo.
          The heater harmed nobody. Hasegawa says he meant to come back and knock the glass from his hand. Instead
          he went next door, where he lifts vats at night to keep the bar open, and thought of it the whole hour. He
          has never left a shift early.
        note: >-
          The grille cleared Fujita and the radio cleared Tachibana, and Hasegawa worked his hour at the tofu
          shop knowing what he had left behind.
      - say: >-
          At six the police stamp up the stairs. Hasegawa gives them the will, still sealed. He signs himself out in
          the ledger. Tachibana sits holding a comb from Yamanaka's coat, a present that he never gave her, and asks
          if anyone is going to open the bar tonight. Nobody answers. From next door comes the steam of the
          morning's first tofu.
        note: >-
          At six Hasegawa hands over the new will and signs himself out, leaving Tachibana with the comb that
          was meant for her.
  C:
    culprit: editor
    method: smothering
    motive: revenge
    ending:
      - say: >-
          Fujita squares her proofs and caps her pen. At half past twelve, she says, her daughter fell asleep
          on the telephone. The last thing Yuki asked was whether her father had known any stories. Her father
          was Satoshi. Fujita sat for half an hour among other people's books. Then she climbed into the hoist
          and pressed the middle button.
        note: >-
          Fujita confesses that Satoshi was her daughter's father, and that she rode the hoist up from the
          bookshop at one.
      - say: >-
          She asked him why he had written the review that ruined Satoshi. He said the boy was better than anyone he
          had ever published, and he could not bear it. He said that once the letter was sent he would be able to
          sleep. And he shut his eyes, to show her. It was the peace on his face, she says. The cushion was in her
          hands.
        note: >-
          Yamanaka expected his apology for Satoshi to bring him peace, and Fujita smothered him with the
          cushion.
      - say: >-
          She left the letters that would make her poor and end her career. She tore up only the one that
          asked forgiveness. Then she rode down again, pulling the hatch shut behind her. The bolt was never
          touched, nor the seal on the grille. The locked bookshop that seemed to clear her had its own way
          upstairs.
        note: >-
          She shredded the apology and left by the hoist, so both the bolt and the sealed grille stayed untouched.
      - say: >-
          Hasegawa could not have ridden the hoist. At one Tachibana was on the
          radio. The sparrow acquitted the heater. You
          ask why she left the tape. She says that he never spoke her name, and she had not thought of the
          clock. Then she says, no, strike that. It was the last of his voice.
        note: >-
          The hoist cleared Hasegawa and the radio cleared Tachibana, and Fujita left the tape because it
          named nobody and held the last of his voice.
      - say: >-
          Near six you pass the telephone message through the grille, and she reads it again. Say nothing. He had
          learned about the child, and meant to keep her secret. She reads it as if there must be a misprint.
          Tachibana puts away a comb from his coat, the present he never gave her, and asks the way to the
          children's ward, and how far the bedtime story had got.
        note: >-
          Fujita sees that Yamanaka meant to keep her secret, and Tachibana puts away his comb and goes to
          finish Yuki's story.
  D:
    culprit: editor
    method: blow
    motive: money
    ending:
      - say: >-
          Fujita turns over a page of her proofs and holds it up to the grille. The back is covered in sums.
          Rent, school, a hospital bed. For years she took two thirds of a man's pay, because twenty million
          yen was coming. At two o'clock, when the sum had come out the same for the tenth time, she went
          out into the yard and climbed the ladder.
        note: >-
          Fujita confesses that she depended on the inheritance, and climbed from the yard to the window at
          two.
      - say: >-
          She asked him to hold back the new will. He said, I had a call from a children's ward tonight, Miss
          Fujita, and we must talk about your position. She heard the end of her wages as well. He turned
          to reach for something on the counter. The bronze heron was nearer to her than it was to him.
        note: >-
          Believing she was about to lose her wages as well as her inheritance, Fujita struck Yamanaka with
          the paperweight.
      - say: >-
          She wiped the heron, and under the red lantern it looked clean. She took the lawyer's letter from
          beneath the sparrow. She left the tape, since it named nobody, and a missing tape would have named
          her. Then she knelt across the sill and slid the window shut. The door stayed bolted, and the seal
          stayed whole on the grille. She went back to her proofs, and found two more mistakes.
        note: >-
          She took the new will, left the tape because only she would have known to take it, and went by the
          window, so the door stayed bolted and the grille stayed sealed.
      - say: >-
          Tachibana, for all her hour as Auntie Owl, had only one hand for the ladder. At two Hasegawa was
          lifting vats. The heater was only a heater. That leaves one thing on the counter, just
          where he was reaching. It is the telephone message.
        note: >-
          The ladder cleared Tachibana and the tofu shop cleared Hasegawa, and what Yamanaka had been reaching
          for was the telephone message.
      - say: >-
          You read her the last two words. Say nothing. He had spent five minutes on them, with those hands.
          He was not going to dismiss her. Fujita asks you to read it again, in case there is another way
          to take it. There is not. At six, when the police cut the chain, Hasegawa is already wrapping rice
          crackers to carry to the ward.
        note: >-
          The message shows that Yamanaka meant to protect Fujita, and at six Hasegawa sets out to visit her
          daughter.
  E:
    culprit: novelist
    method: poison
    motive: scandal
    ending:
      - say: >-
          Tachibana says that you have the plot, but the telling wants work, and she will do it herself. At
          midnight she folded herself into the hoist on the top floor, as she used to when they were lovers.
          It takes only one finger. When the calendar lifted and he saw who it was, he laughed until he coughed.
          He thought she had come for the old reason.
        note: >-
          Tachibana confesses that she rode the hoist down at midnight, as she had when she and Yamanaka were
          lovers.
      - say: >-
          She asked him not to write to the newspaper. She was in the school textbooks, and that letter would
          leave her nothing but a bribed judge. He said the work would survive it. She did not believe the
          work was good enough. While he hunted for his stomach powder, she tipped the rat poison from under
          the counter into his bottle. Under that lantern, blue is no colour at all.
        note: >-
          Fearing that the prize scandal would destroy her name, Tachibana poisoned his bottle while he was
          distracted.
      - say: >-
          She told him to look away while she climbed back into the hoist, and he was a gentleman. So he never
          saw her take the one letter from under the sparrow. He poured a glass, and never reached the recorder.
          Nobody touched the bolt. By half past twelve she was Auntie Owl, out of breath, and a student was
          asking if it is ever too late to undo a thing.
        note: >-
          She took the letter to the newspaper and left by the hoist, so the door stayed bolted, and then
          went on the radio.
      - say: >-
          The plaster that made her look so helpless kept her only from the ladder. Hasegawa was far too heavy for
          the hoist. At midnight Fujita was talking her daughter to sleep. And the heater could not trouble even a
          sparrow.
        note: >-
          The hoist cleared Hasegawa and the call from the ward cleared Fujita, while Tachibana's broken wrist
          was no obstacle.
      - say: >-
          You play the tape where she can hear it. Chapter nine, says Yamanaka, is the best thing she has done. He
          said it as the hoist was coming down. In his coat is a comb, which is how a man of his age proposes. So it
          would have survived, she says. At six she asks the young policeman to carry the manuscript, and to keep it
          out of the snow.
        note: >-
          Tachibana learns from the tape and the comb that Yamanaka thought her novel would outlive any scandal,
          and meant to propose.
  F:
    culprit: novelist
    method: blow
    motive: revenge
    ending:
      - say: >-
          For once Tachibana has no remark ready. She had spent an hour on the radio, she says, telling strangers
          to have it out and forgive. At two, when the house was still, she went down the stairs to try it
          herself. She knocked, and Yamanaka drew the bolt. She asked to see the letter about Satoshi, her
          only pupil, whom he had destroyed with an unsigned review. He told her to fetch it.
        note: >-
          Tachibana confesses that Yamanaka let her in at two, when she came meaning to forgive him for Satoshi.
      - say: >-
          It was beautifully written. That was what she could not bear. He had polished it. Standing at the
          cage, she tore it up with her teeth and her good hand, and shut the pieces in the drawer. She meant
          to leave then. But as she passed behind his chair he remarked that the second paragraph had been
          rather fine. The bronze heron was on the counter. It needs only one hand.
        note: >-
          Enraged by his polished apology, Tachibana shredded it at the drawer, then struck Yamanaka with
          the paperweight as she passed his chair.
      - say: >-
          He got up. He said it was nothing, and that she should go to bed. He walked her to the door. She
          swears that she left the heron on the floor, and that she does not understand about the bolt. But
          you do. Such a wound leaves a man a few minutes, and he knew what they were for.
        note: Yamanaka survived the blow for some minutes and saw Tachibana out.
      - say: >-
          His hands were no use, so he put his forearm under the bolt, and lifted it, and leaned it home.
          He wiped the heron with his sleeve and set it back on her pages. He nudged up the heater, to give
          the police something to blame. Then he sat down, alone in a room that nobody could have entered.
          It was the last thing he edited, and he cut her out of it completely.
        note: >-
          Yamanaka bolted the door, wiped the paperweight and turned up the heater himself, to protect the
          woman who had killed him.
      - say: >-
          He overlooked the sparrow, and the tape. With the hoist and the ladder unused, Fujita never left the shop.
          At two Hasegawa was next door. It had to be someone who could knock, and someone he would do this for.
        note: The sealed grille cleared Fujita and the tofu shop cleared Hasegawa, which left only Tachibana.
      - say: >-
          In his coat is a comb, which is how a man of his age proposes. She reads the card. Too late, I expect. He
          always did give away the ending, she says. She cannot manage it with one hand, so Hasegawa puts it in her
          hair. At six she is waiting at the foot of the stairs, very upright, watching the snow stop.
        note: Tachibana receives the comb with which Yamanaka meant to propose, and waits for the police.
