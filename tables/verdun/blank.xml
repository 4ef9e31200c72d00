<?xml version="1.0" encoding="UTF-8"?>
<!-- The campaign's calendar and terms, with no forces. campaign.xml explains the fields. -->
<scenario id="blank" system="verdun" title="Your own order of battle" source="house" rule="VH21"
          last-turn="16" fort-points="5" german-win="20" draw="10">
  <about>For `salient referee`. Type the forces in with "add", and keep them with "muster".
    The game lasts 16 turns, unless you shorten it, as in "set turns 5". If the computer has the
    Germans, it gives its first orders when you end the set-up with "done".</about>
</scenario>
