# What is said once the game is over. docs/reference/disguise.md explains each key.
host:
  gathers: Gather round, everyone! The dead may stand at the back.
  solved: I have solved the case. I came a close second.
  unsolved: Everyone has guessed wrong. Usually that is my job.

  sees_suspect: "Look! {suspect}."
  sees_weapon: "Aha! It's {weapon}."
  sees_room: "And this is {room}."
  sees_murderer: And who have we here?
  reads: It says so on the card. Even I could follow it.
  eliminates: A process of elimination. There has been a lot of that.
  hunts: And the murderer?
  accuses: "It was you, {suspect}!"
  accuses_again: You again! It's becoming a habit.
  where: "In {room},"
  how: "with {weapon}!"

  masks_off: And now, my fellow detectives. Masks off!
  calls: "{player},"
  were: "you were {suspect},"
  killed: "and you killed {victim}."
  died: and you have been dead for some time.
  died_too: And look where it got you.
  innocent:
    - and perfectly innocent.
    - and only looked guilty.
    - and never got the chance.
    - and no trouble at all.
  closes: Case closed! And just in time for Friday.

# For a suspect who has no lines under guests. These are captioned, and not recorded.
anyone:
  epitaphs:
    - "The late {victim}. Bearing up well, considering."
    - "The late {victim}. Never been late before."
    - "The late {victim}. So good of you to come."
  motives:
    - "{victim} took the last biscuit. I had been looking at it for an hour!"
    - "{victim} told me how my book ends. I had two pages to go!"
    - "{victim} hummed. Three weeks, and always the same four notes!"
    - "{victim} said that I couldn't take criticism."
    - "{victim} finished my jigsaw. I was saving the last piece!"
  retorts:
    - You might have just said.
    - Well, you're off my birthday list.
    - I thought you were being quiet.

guests:
  mustard:
    name: Colonel Mustard
    epitaph: The late Colonel Mustard. Undercover at last.
    retort: Do I get a medal for it?
    motives:
      plum: He blew up my moustache! This one is the spare.
      rose: She read my mind, and only charged me half price!
      green: He sold me a camouflage tent. I haven't seen it since.
      brunette: I marched my men over his bridge. Hence the swimming medals.
      gray: I told him my life story nine times. He asked who it was about!
      peacock: She smiled, and called me Number Eight. It was self defence!
      peach: She put my secret meeting on the bill. With everybody's names!
      scarlet: She has spied on every man in Europe. Except me!
      white: She polished my medals. Now anyone can read what they're for!
  plum:
    name: Professor Plum
    epitaph: The late Professor Plum. For once, not his own fault.
    retort: Fascinating! Can it be repeated?
    motives:
      mustard: He swore to guard my secret formula. Then he sang it at parties.
      rose: She warned me about the explosion. I was already in the tree!
      green: He sold my soap as cheese. And people preferred it!
      brunette: He sold my best crater to a museum, and signed it himself!
      gray: I cured his memory, and he remembered that I owed him money.
      peacock: Seven husbands, and the same result every time. No scientist could bear it.
      peach: She proved that two and two make nine. I couldn't find the error!
      scarlet: She stole all my inventions. And then she brought them back!
      white: Eleven years I spent growing that mould. And she wiped it!
  rose:
    name: Madam Rose
    epitaph: The late Madam Rose. She'll see it coming any day now.
    retort: I knew it! Just now.
    motives:
      mustard: I wanted him to stop talking. I forgot that I am a medium.
      plum: He said there are no ghosts. I have won the argument.
      green: He sold me a crystal ball. For six years, I foresaw a goldfish.
      brunette: He forged one of my spirits. All winter I was talking to a towel!
      gray: I see only the past, and he did not have one. It was bad for business.
      peacock: Her late husbands hired me. I gave them a group rate.
      peach: She charged me for twelve dinners. Eleven of us were dead!
      scarlet: Five times she faked her death. I kept calling, and nobody was in.
      white: She washed my teacups. I had not finished reading them!
  green:
    name: Mr. Green
    epitaph: The late Mr. Green. His lifetime guarantee has run out.
    retort: You're still not getting a refund.
    motives:
      mustard: He marched up and said, refund. I won't stand for bad language.
      plum: He invented soap that lasts for ever. Think what that does to sales!
      rose: She put me in touch with my old customers. All of them!
      brunette: He swindled me with my own swindle. And it sounded better in French!
      gray: He bought the same hat every day. Then he started keeping a diary.
      peacock: I insured all seven of her husbands. I couldn't afford another.
      peach: I went in to sell her a spoon. I came out without my trousers.
      scarlet: She found out where I live. She was selling maps!
      white: I guaranteed her mop for life. And it was starting to wobble.
  brunette:
    name: M. Brunette
    epitaph: The late M. Brunette. He has crossed his last bridge.
    retort: At least my prices will go up.
    motives:
      mustard: He leaned on my ancient masterpiece. It is still on his sleeve.
      plum: He tested my oldest painting. He said it dated from Tuesday.
      rose: She called up Leonardo, and he said he had never painted a bicycle.
      green: He called me a fellow salesman. Me! I am a respectable criminal!
      gray: Six weeks we rehearsed my alibi. He told the judge we had never met.
      peacock: I called her a priceless antique. After that, it was her or me.
      peach: She took ten percent of my bridge. It was the middle!
      scarlet: She stole my finest forgery, and left the original. The insult!
      white: She dusted my Mona Lisa, and the smile came off.
  gray:
    name: Sgt. Gray
    epitaph: The late Sgt. Gray. We have to keep reminding him.
    retort: How awful! Did I know him?
    motives:
      mustard: He shouted, that's an order! I had to guess the first part.
      plum: His tonic brought my memory back. It turns out I can't stand him.
      rose: She said I'd already done it, and I hate to disappoint a lady.
      green: He sold me a happy childhood. It turned out to be second hand.
      brunette: He sold me a portrait of my mother. Then I saw her on a stamp.
      peacock: I suddenly remembered our honeymoon. Especially the cliff.
      peach: I paid her for lunch fourteen times. And I never had lunch!
      scarlet: She said, forget you ever saw me. I thought that was in poor taste.
      white: I remembered my name, and wrote it in the dust. Then along she came.
  peacock:
    name: Mrs. Peacock
    epitaph: The late Mrs. Peacock. Her husbands have asked to be moved.
    retort: Beaten by an amateur.
    motives:
      mustard: He promised me that his heart was weak. I waited for months!
      plum: He was inventing a pill to make husbands last longer.
      rose: I go to such trouble to lose my husbands, and she keeps finding them.
      green: He sold me a black dress. It wore out after only three funerals.
      brunette: He proposed with a glass diamond, so I skipped the wedding.
      gray: He was husband Number Five. I do hate to leave a job unfinished.
      peach: She brought the funeral sandwiches to my wedding. A whole day early!
      scarlet: She wore black to my wedding. That is my job.
      white: She asked if my new husband's suitcase was worth unpacking.
  peach:
    name: Miss Peach
    epitaph: The late Miss Peach. She has taken it all with her.
    retort: That's going on your bill, honey.
    motives:
      mustard: He tipped me with a gold medal, honey. It was chocolate.
      plum: He added up his bill. Correctly! In front of the other customers!
      rose: Her spirits took my best table all night, and never ordered a thing.
      green: He sold me a fourth island, honey. It swam away.
      brunette: He left me a great big tip. It was painted on the table.
      gray: He forgot his name, and that's sad. But then he forgot my tip.
      peacock: She kept finishing her husbands before they'd paid for dessert.
      scarlet: She ate six courses, honey. Then she said she was never here.
      white: She gave a man a glass of water. For free! Where would it end?
  scarlet:
    name: Miss Scarlet
    epitaph: The late Miss Scarlet. She denies it, of course.
    retort: Exactly as I planned, darling.
    motives:
      mustard: I was in disguise. He waved, and shouted, hello, fellow spy!
      plum: I robbed an embassy in his vanishing cream. They all said good evening.
      rose: She always knew where I had been, darling. And she was getting quicker.
      green: He sold me silent shoes. I squeaked all the way across Russia.
      brunette: He forged my passport, darling. He added ten years.
      gray: I questioned him for nine days, and got nothing. I have my pride.
      peacock: Every time I found a man worth following, she buried him.
      peach: Nine governments cannot find me. Her bill arrived in two days.
      white: Twenty years I trained as a spy. She gets more from one keyhole.
  white:
    name: Mrs. White
    epitaph: The late Mrs. White. Off her feet at last.
    retort: I am not tidying up after that.
    motives:
      mustard: He marched across my wet floor. Then he marched back to apologise.
      plum: I don't mind dusting a ceiling. I do mind fetching it from the garden.
      rose: All those ghosts she has in, and not one of them wipes his feet.
      green: He tipped soot on my carpet, to sell me a brush. He hadn't brought one.
      brunette: After forty years, somebody got me a chair. And he sold it.
      gray: Every morning for six years, he's asked me if I'm new.
      peacock: Seven weddings and seven funerals. And who did the washing up?
      peach: I finally got a sit down, and she charged me by the leg.
      scarlet: She whispers, sir. It's very inconsiderate to people at keyholes.
