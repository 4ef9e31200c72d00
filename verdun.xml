<?xml version="1.0" encoding="UTF-8"?>
<doctrine id="knobelsdorf-tuned" system="verdun" title="The guns conquer, the infantry occupies, tuned" mode="play">
  <track name="prey" words="all infantry guns"/>
  <about>Shells the line, assaults where it has broken, and pushes on for the forts.</about>
  <track name="objective" of="hex"/>
  <track name="posture" words="attack hold"/>
  <track name="temper" words="steady bold careful massed"/>
  <track name="least-odds" min="2" max="6" start="4"/>

  <routine name="push-on">
    <pick verb="move" at-least="0" ties="first">
      The infantry presses toward {objective}, to where it can assault.
      <weigh of="to.distance(objective)" by="-0.9"/>
      <weigh of="unit.hex.distance(objective)" by="0.9"/>
      <weigh of="to.enemy-distance" by="-1.9"/>
      <weigh of="unit.hex.enemy-distance" by="1.9"/>
      <weigh of="to.cover" by="0.03"/>
      <weigh of="unit.hex.cover" by="-0.03"/>
      <weigh of="to.massed" by="0.05"/>
      <weigh of="unit.hex.massed" by="-0.05"/>
      <weigh of="prospect" by="1.4"/>
      <weigh of="company" by="-0.3"/>
      <weigh of="to.gaps" by="0.5"/>
      <weigh of="to.units" by="-1"/>
      <weigh of="moving" by="0.9"/>
      <weigh by="-6" when="unit.hex.contact 1+"/>
      <weigh by="26" when="to.prize"/>
      <weigh by="30" when="to.verdun 0"/>
      <weigh by="-90" when="unit.hex.verdun 0"/>
      <weigh by="5" when="to.fort, to.good ..1"/>
      <weigh by="-10" when="unit.hex.fort, moving unit.hex.good+"/>
      <weigh by="-6" when="unit.hex.guns 1+, moving unit.hex.good+, unit.hex.danger ..3"/>
      <weigh of="to.verdun" by="-3" when="temper bold"/>
      <weigh of="unit.hex.verdun" by="3" when="temper bold"/>
      <weigh of="to.cover" by="0.06" when="temper careful"/>
      <weigh of="unit.hex.cover" by="-0.06" when="temper careful"/>
      <weigh of="to.contact" by="-4" when="temper careful"/>
      <weigh of="prospect" by="1.5" when="temper massed"/>
      <weigh of="moving" by="1.5" when="temper massed"/>
      <weigh by="-0.6"/>
    </pick>
  </routine>

  <routine name="dig-in">
    <pick verb="move" at-least="0" ties="first">
      The infantry closes up in and round the forts that it has won.
      <weigh of="to.distance(objective)" by="-2.4"/>
      <weigh of="unit.hex.distance(objective)" by="2.4"/>
      <weigh of="to.cover" by="0.08"/>
      <weigh of="unit.hex.cover" by="-0.08"/>
      <weigh of="to.danger" by="0.3" max="4"/>
      <weigh of="unit.hex.danger" by="-0.3" max="4"/>
      <weigh of="prospect" by="0.4" when="prospect 4+"/>
      <weigh of="to.units" by="-1"/>
      <weigh of="moving" by="0.3"/>
      <weigh by="25" when="to.prize"/>
      <weigh by="30" when="to.verdun 0"/>
      <weigh by="-90" when="unit.hex.verdun 0"/>
      <weigh by="12" when="to.fort"/>
      <weigh by="-25" when="unit.hex.fort"/>
      <weigh by="-2.5"/>
    </pick>
  </routine>

  <decision step="move" open="yes">
    <give verb="zwehl"/>
    <once>
      <set name="posture" to="attack" try="attack hold" when="superiority 90+ or forts 0"/>
      <set name="posture" to="hold" try="attack hold" when="not superiority 90+, forts 1+">The French have the numbers now.</set>
      <select name="objective" of="hex" when="posture attack" where="hex.prize" key="yes">
        The objective is the nearest fort that we lack.
        <weigh of="hex.home" by="-2"/>
        <weigh of="hex.defence" by="-0.1"/>
      </select>
      <select name="objective" of="hex" when="posture hold" where="hex.fort, not hex.prize">
        We gather round the fort that is hardest pressed.
        <most of="hex.pressure"/>
      </select>
      <set name="temper" to="steady" try="steady bold careful massed"/>
      <set name="least-odds" to="4" try="3 4 5"/>
    </once>
    <each verb="rest" where="unit.demoralized, not unit.hex.fort">
      <pick verb="rest" when="unit.hex.danger 1 or unit.hex.home 0" ties="first">Broken units go back to rest, unless they can lie quiet and rally.</pick>
    </each>
    <each verb="move" where="unit.arm battalion, not unit.demoralized">
      <least of="unit.hex.verdun"/>
      <do routine="push-on" when="posture attack"/>
      <do routine="dig-in" when="posture hold"/>
    </each>
    <each verb="move" where="unit.arm field|heavy, unit.hex.enemy-distance unit.range+">
      <pick verb="move" where="to.danger 2+" at-least="1" ties="first">
        Guns that are losing the range close up.
        <weigh of="to.distance(objective)" by="-2"/>
        <weigh of="unit.hex.distance(objective)" by="2"/>
        <weigh by="-9" when="unit.arm field, unit.hex.enemy-distance 3"/>
        <weigh of="moving" by="0.2"/>
        <weigh of="to.units" by="-0.5"/>
      </pick>
    </each>
  </decision>

  <decision step="bombard" open="yes">
    <pick verb="fire" where="phosgene, hex.good 2+, hex.massed 12+" times="1" key="yes">
      Phosgene goes where an assault can follow.
      <weigh of="hex.good" by="1"/>
      <weigh of="hex.fort" by="2"/>
    </pick>
  </decision>

  <decision step="assault" open="yes">
    <pick verb="attack" where="column least-odds+ or hex.prize, column 3+" ties="first" key="yes">
      We assault where the odds are best, with no more than they need.
      <weigh of="column" by="4"/>
      <weigh of="bonus" by="2"/>
      <weigh of="hex.prize" by="6"/>
      <weigh by="20" when="hex.verdun 0"/>
      <weigh of="battalions" by="-0.19"/>
      <weigh of="flame" by="-1.9"/>
    </pick>
  </decision>

  <decision step="assault" when="posture attack" key="yes" open="yes">
    <each verb="move">
      <do routine="push-on"/>
    </each>
  </decision>

  <decision step="advance" open="yes">
    <pick verb="advance" when="posture attack or step.hex.prize">
      <most of="count"/>
    </pick>
  </decision>

  <decision step="bombard counter-battery" open="yes">
    <once>
      <set name="prey" to="all" try="all infantry guns"/>
    </once>
    <each verb="fire">
      <most of="unit.range"/>
      <pick verb="fire" where="not phosgene" ties="first">
        The guns fall on the fullest hexes, and on those that our infantry can reach.
        <weigh of="hex.units" by="2" when="weight 4+, hex.laid ..17"/>
        <weigh of="hex.units" by="2" when="hex.laid ..17, not hex.fort, hex.verdun 1+"/>
        <weigh of="hex.steady" by="2" when="hex.laid ..17, weight 1+"/>
        <weigh of="hex.guns" by="3" when="hex.laid ..17"/>
        <weigh of="hex.massed" by="0.25" max="24" when="hex.laid ..17, hex.steady 1+"/>
        <weigh by="2" when="hex.laid 1-17"/>
        <weigh by="40" when="hex.verdun 0, side french"/>
        <weigh of="hex.good" by="4" when="prey infantry, hex.laid ..17, hex.massed 1+"/>
        <weigh of="hex.guns" by="10" when="prey guns, hex.laid ..17"/>
      </pick>
    </each>
  </decision>

  <decision step="retreat" open="yes">
    <pick verb="retreat">
      They fall back into cover, away from the enemy.
      <weigh of="to.cover" by="1"/>
      <weigh of="to.massed" by="-5"/>
      <weigh of="to.good" by="20"/>
    </pick>
  </decision>

  <decision step="decimation" open="yes">
    <give verb="decimate">A battalion in good order still holds its ground.</give>
  </decision>

  <decision step="loss" open="yes">
    <pick verb="lose" ties="first">
      The weakest battalion is given up.
      <weigh by="8" when="unit.arm battalion"/>
      <weigh of="unit.decimated" by="4"/>
      <weigh of="unit.demoralized" by="2"/>
      <weigh of="unit.marked" by="1"/>
    </pick>
  </decision>

  <decision step="release" open="yes">
    <give verb="release"/>
  </decision>

  <decision step="forfeit" open="yes">
    <pick verb="eliminate" ties="first">
      The lone battalion that bars the way is worth most.
      <weigh of="unit.demoralized" by="-5"/>
      <weigh of="unit.hex.fort" by="6"/>
      <weigh of="unit.hex.good" by="-1"/>
    </pick>
  </decision>
</doctrine>
