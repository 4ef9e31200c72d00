<?xml version="1.0" encoding="UTF-8"?>
<!-- The French doctrine for `play`. doc/doctrines.md explains the instructions, and
     doc/verdun-reference.md the features. A pair of weights on `to` and `unit.hex` prices the change
     that a move makes; a piece stays put unless some move comes to 0 or more. -->
<doctrine id="first-petain" system="verdun" title="Fire kills"
          extends="first-field-craft" mode="play" open="yes">
  <about>Holds a thin line in cover, fills the forts, lets the guns do the killing, and counterattacks
    when it must or when the odds are good.</about>

  <track name="retake" type="flag"/>
  <track name="temper" words="steady bold careful home"/>
  <track name="least-odds" min="2" max="6" start="4"/>

  <decision step="move">
    <once>
      <set name="retake" to="no"/>
      <set name="retake" to="yes" when="forts 1+, superiority 100+">We have the numbers to win forts back.</set>
      <set name="temper" to="steady" try="steady bold careful home"/>
      <set name="least-odds" to="3" try="3 4 5"/>
    </once>
    <each verb="rest" where="unit.demoralized, unit.arm battalion">
      <pick verb="rest" ties="first"
            when="unit.hex.danger ..3 or unit.hex.home ..4, not unit.hex.fort">
        Broken units go back to rest, unless they can lie quiet and rally.
      </pick>
    </each>
    <each verb="move" where="unit.arm battalion, not unit.demoralized">
      <least of="unit.hex.enemy-distance"/>
      <pick verb="move" where="not counterattack" at-least="0" ties="first">
        The infantry spreads out across the enemy's way: in cover, in the gaps and in the forts.
        <weigh of="to.enemy-distance" by="-2.1"/>
        <weigh of="unit.hex.enemy-distance" by="2.1"/>
        <weigh of="to.cover" by="0.07"/>
        <weigh of="unit.hex.cover" by="-0.07"/>
        <weigh of="to.verdun" by="-0.8"/>
        <weigh of="unit.hex.verdun" by="0.8"/>
        <weigh of="to.massed" by="0.06"/>
        <weigh of="unit.hex.massed" by="-0.06"/>
        <weigh of="company" by="-1"/>
        <weigh of="unit.hex.crowd" by="1.6"/>
        <weigh of="to.gaps" by="1.5"/>
        <weigh of="to.units" by="-2.1"/>
        <weigh of="moving" by="-1.2"/>
        <weigh of="prospect" by="1.2" when="prospect 3+"/>
        <weigh by="7" when="to.contact 1+"/>
        <weigh by="5" when="to.guns 1+, to.good 0, to.danger ..3"/>
        <weigh by="-15" when="retreating"/>
        <weigh by="30" when="to.prize"/>
        <weigh by="50" when="to.verdun ..1, to.contact 1+, spearhead 0"/>
        <weigh by="7" when="to.fort, to.good 0, to.danger ..5"/>
        <weigh by="-13" when="unit.hex.fort, moving unit.hex.good+, unit.hex.danger ..5"/>
        <weigh by="22" when="to.verdun 0, to.good 0, to.danger ..4"/>
        <weigh by="-33" when="unit.hex.verdun 0, moving unit.hex.good+, unit.hex.danger ..4"/>
        <weigh by="-5" when="unit.hex.danger ..2, moving unit.hex.good+"/>
        <weigh of="to.prize-distance" by="-0.6" when="retake"/>
        <weigh of="unit.hex.prize-distance" by="0.6" when="retake"/>
        <weigh of="prospect" by="2" when="temper bold"/>
        <weigh of="moving" by="1.5" when="temper bold"/>
        <weigh of="to.contact" by="-5" when="temper careful"/>
        <weigh of="to.cover" by="0.05" when="temper careful"/>
        <weigh of="unit.hex.cover" by="-0.05" when="temper careful"/>
        <weigh of="to.verdun" by="-3" when="temper home"/>
        <weigh of="unit.hex.verdun" by="3" when="temper home"/>
        <weigh by="-1.5"/>
      </pick>
    </each>
    <each verb="move" where="unit.arm field|heavy, unit.hex.danger 1, unit.hex.good 0">
      <pick verb="move" where="to.danger 3+ or to.good 1+" ties="first">
        Guns with no infantry pull out.
        <most of="to.danger" max="4"/>
        <least of="to.verdun"/>
      </pick>
    </each>
    <each verb="move" where="unit.arm field|heavy, unit.hex.enemy-distance 4+">
      <pick verb="move" when="unit.hex.enemy-distance 7+ or unit.arm field"
            where="to.danger 3+, not retreating" at-least="1" ties="first">
        Guns come up into range.
        <weigh of="to.enemy-distance" by="-2"/>
        <weigh of="unit.hex.enemy-distance" by="2"/>
        <weigh of="to.units" by="-0.5"/>
      </pick>
    </each>
  </decision>

  <decision step="assault">
    <pick verb="attack" where="hex.verdun 0" ties="first">
      Germans in Verdun must be thrown out this turn, at any odds.
      <most of="column"/>
      <most of="battalions"/>
    </pick>
    <pick verb="attack" where="column least-odds+ or hex.prize, column 2+" ties="first" key="yes">
      We assault where the odds are good.
      <weigh of="column" by="4"/>
      <weigh of="hex.units" by="2"/>
      <weigh of="hex.prize" by="6"/>
      <weigh of="battalions" by="-0.6"/>
    </pick>
    <pick verb="attack" when="counterattacks-due 1+" ties="first" key="yes"
          where="column 2+ or days-left 1">
      A counterattack is owed, and costs a battalion if it is not made.
      <most of="column"/>
      <least of="battalions"/>
    </pick>
    <each verb="move">
      <pick verb="move" where="to.prize or prospect 4+" ties="first" key="yes">
        <most of="to.prize"/>
        <most of="prospect"/>
        <most of="moving"/>
      </pick>
    </each>
  </decision>

  <decision step="advance">
    <pick verb="advance" when="step.hex.prize">
      <most of="count"/>
    </pick>
  </decision>
</doctrine>
