# The sentences that fact cards are made from. docs/reference/disguise.md explains the blanks.
#
# A blank may be filled with a name or with a long description, such as "the suspect who wound the clock".
# So never follow a blank with "in ..." or "with ...", which would read as more of the description, and use
# no "he" or "she", which would give its target away. Keep them short: a card holds 22 words, descriptions and all.

# One murder has all that the blanks name.
ties:
  - "{murderer} murdered {victim}."
  - "{victim} was done in by {murderer}."
  - "{murderer} finished off {victim}."
  - "{victim} made the fatal mistake of trusting {murderer}."
  - "{murderer} must answer for the murder of {victim}."
  - "{victim} fell victim to {murderer}."

  - "{murderer} committed murder with {weapon}."
  - "{weapon} became a murder weapon in the hands of {murderer}."
  - "{murderer} made deadly use of {weapon}."
  - "When it came to murder, {murderer} chose {weapon}."
  - "Somebody died when {murderer} reached for {weapon}."
  - "{weapon} is what {murderer} killed with."

  - "{murderer} struck in {room}."
  - "{room} is the scene of a murder by {murderer}."
  - "{murderer} did the dreadful deed in {room}."
  - "In {room}, {murderer} took a life."
  - "{murderer} turned killer in {room}."
  - "Somebody died in {room}, and {murderer} is to blame."

  - "{victim} was killed with {weapon}."
  - "{weapon} was the end of {victim}."
  - "For the death of {victim}, the coroner blames {weapon}."
  - "{victim} did not survive a meeting with {weapon}."
  - "{victim} was silenced for good with {weapon}."
  - "{weapon} proved fatal to {victim}."

  - "{victim} was murdered in {room}."
  - "{room} is where {victim} died."
  - "{victim} came to a sticky end in {room}."
  - "In {room}, death caught up with {victim}."
  - "{victim} drew a last breath in {room}."
  - "The chalk outline in {room} belongs to {victim}."

  - "{weapon} claimed a life in {room}."
  - "In {room}, somebody was killed with {weapon}."
  - "{room} saw a murder done with {weapon}."
  - "{weapon} did its deadly work in {room}."
  - "A murder in {room} was the work of {weapon}."
  - "A killer struck in {room}, armed with {weapon}."

  - "Using {weapon}, {murderer} killed {victim}."
  - "Armed with {weapon}, {murderer} did away with {victim}."
  - "{victim} was killed by {murderer}, and the means was {weapon}."
  - "{weapon} is what {murderer} used to dispatch {victim}."
  - "To be rid of {victim}, {murderer} made fatal use of {weapon}."
  - "{murderer} took {weapon}, and that was the end of {victim}."
  - "{victim} died when {murderer} struck with {weapon}."

  - "In {room}, {murderer} murdered {victim}."
  - "{room} is where {murderer} did away with {victim}."
  - "{victim} died in {room}, at the hands of {murderer}."
  - "{murderer} waited in {room}, and there killed {victim}."
  - "{victim} was lured into {room}, and there killed by {murderer}."
  - "When {murderer} killed {victim}, the scene of the crime was {room}."
  - "{murderer} crept into {room}, and there finished off {victim}."

  - "In {room}, {murderer} committed murder with {weapon}."
  - "{murderer} struck in {room}, armed with {weapon}."
  - "{room} is where {murderer} made deadly use of {weapon}."
  - "{weapon} took a life in {room}, thanks to {murderer}."
  - "Armed with {weapon}, {murderer} took a life in {room}."
  - "{murderer} made for {room}, and killed there with {weapon}."
  - "Somebody died in {room}, when {murderer} reached for {weapon}."

  - "In {room}, {victim} was killed with {weapon}."
  - "{victim} died in {room}, and the cause was {weapon}."
  - "{room} is where {weapon} put an end to {victim}."
  - "{weapon} was used to kill {victim}, who died in {room}."
  - "{victim} walked into {room}, and there fell to {weapon}."
  - "The coroner's report on {victim}: killed with {weapon}, in {room}."
  - "{room} was the place, {weapon} was the means, and {victim} was the victim."

# No murder has all that the blanks name. Each may still have had a part in some other murder, or in none.
denials:
  - "{murderer} did not kill {victim}."
  - "Whatever became of {victim}, it was not the work of {murderer}."
  - "{victim} had nothing to fear from {murderer}."

  - "{murderer} killed nobody with {weapon}."
  - "If {weapon} was used at all, it was not by {murderer}."
  - "Guilty or not, {murderer} never used {weapon}."

  - "{murderer} committed no murder in {room}."
  - "If anyone died in {room}, {murderer} is not to blame."
  - "Guilty or not, {murderer} never struck in {room}."

  - "Dead or alive, {victim} was not harmed by {weapon}."
  - "If {victim} was murdered, it was not with {weapon}."
  - "{weapon} was never used on {victim}."

  - "If {victim} died, it was not in {room}."
  - "Dead or alive, {victim} came to no harm in {room}."
  - "Whatever happened in {room}, it was not the murder of {victim}."

  - "{weapon} was never used in {room}."
  - "If anyone died in {room}, it was not by {weapon}."
  - "Whatever {weapon} may have done, it was not done in {room}."

# No murder has any of what the blanks name.
exclusions:
  - "{murderer} killed nobody."
  - "{murderer} may be many things, but not a murderer."
  - "No murder can be pinned on {murderer}."

  - "{victim} is still alive."
  - "{victim} is not among the dead."
  - "Nobody murdered {victim}, tempting though it was."

  - "{weapon} killed nobody."
  - "No murder was done with {weapon}."
  - "{weapon} is a red herring: nobody died by it."

  - "Nobody died in {room}."
  - "{room} saw no murder."
  - "The only crime in {room} was the wallpaper."

  - "{survivor} is an innocent survivor."
  - "{survivor} neither killed nor was killed."
  - "{survivor} came through alive, and with clean hands."

  - "Neither {murderer} nor {other_murderer} killed anyone."
  - "{murderer} is no murderer, and nor is {other_murderer}."

  - "Neither {victim} nor {other_victim} was murdered."
  - "{victim} is alive and well, and so is {other_victim}."

  - "{weapon} killed nobody, and nobody died in {room}."
  - "{room} saw no murder, and none was done with {weapon}."
