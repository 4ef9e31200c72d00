<?xml version="1.0" encoding="UTF-8"?>
<!-- An empty scenario for referee mode: no map and no forces. `objectives` says how many the real
     table has. -->
<scenario id="club" system="flanders" title="Your own table" attacker="allies" turns="16"
          objectives="3">
  <about>Type in the forces, and referee them on your own table.</about>
  <lesson step="muster">The Allies attack for 16 turns, with 3 objectives, no aircraft and no cut to
    deviation. To change those: `set attacker german`, `set turns 12`, `set bombardment 2`,
    `set objectives 5`, `set british air 5`, `set british accuracy 2`. `objective NAME` names an
    objective, and `NAME arrives on turn 4` keeps a unit in reserve.</lesson>
  <lesson step="report"
    pointing="Set what protects the unit and what attacks it. Then press Next if it has no new
    order, or confirm the report and write one. For a unit with nothing to say, just press Next.">
    Say what attacks the unit and give its order on one line:
    `trench shelled 4; advance`. `nothing` means that it is not attacked, and `next` that it has no
    new order, so a unit with nothing to say is just `next`.</lesson>
</scenario>
