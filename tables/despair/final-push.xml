<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario. Every figure in it is a house value, at about one CV to a division.

     map, events    the ids of those documents; without events there are none
     events-from    the first turn whose events are still to come
     events-at-desk yes if they are rolled in referee mode too
     terrain        box if the desk is not to take a hex's ground from the map
     first, last    its turns; single-phase="yes" plays one action phase and then scores
     <front>        the contested hexes, each under the side that scores for it
     <held>         likewise, any other hex whose holder is not the map's
     <war>          the set-up when that side has the blocks, and the score that it needs.
     <ground>       in a <war>, changes the map's worth, fortress or rough for one hex

     <blocks> and <pool> give artillery, air, the four technologies, and the logistic points and
     tank counters that each turn brings. Each <turn> gives its manpower and economic points, and
     may change the other two. In the first turn, posture and attack-limit work as an event's do.
     saved is the economic points that it starts with.

     <blocks>       line is the CV in each contested hex that has no <stack>; rail is the CV moved
                    at each reorganization; total, if given, is its CV in referee mode
     <pool>         total is its track; easy and hard are added to it at those levels; <seen> puts
                    blocks face up
     <named>        in referee mode, a hex that starts on the front; with front="no", one that
                    is only described -->
<scenario id="final-push" system="despair" title="The final push, 1917-1918" source="house" rule="SH15"
          map="western-front" events="events" first="7" last="9">
  <about>Three turns to end the war. The Allies have few men to spare in 1917, and the French are
    near breaking; Russia's fall gives Germany one great spring; and then the Americans come.</about>

  <lesson step="production"
    pointing="New to the game? The scenario Cambrai teaches it in ten minutes. Here, Hint advises,
    and Auto plays a step for you.">
    New to the game? `salient play despair cambrai` teaches it in ten
    minutes. Here, `map` and `targets` show the front, `hint` advises, and `auto` plays a step for
    you.</lesson>
  <lesson step="defend">Guns that you kept back fire first, and a logistic point can bring help from
    next door. Neither will save a garrison from a great offensive: plan to close the hole, and to
    take the hex back.</lesson>

  <front allies="nieuwpoort ypres arras soissons reims valmy verdun nancy luneville saint-die thann"
         central="peronne noyon sommepy saint-mihiel mulhouse"/>

  <war blocks="allies" target="4">
    <blocks line="4" rail="40" artillery="16" air="6" logistics="2" counters="1"
            tanks="8" gas="1" masks="1" aircraft="1">
      <turn number="7" manpower="15" economy="5"/>
      <turn number="8" manpower="95" economy="6"/>
      <turn number="9" manpower="115" economy="7" counters="2"/>
      <stack hex="ypres" infantry="16"/>
      <stack hex="arras" infantry="20"/>
      <stack hex="soissons" infantry="16"/>
      <stack hex="reims" infantry="12"/>
      <stack hex="verdun" infantry="10"/>
      <stack hex="nancy" infantry="8"/>
      <stack hex="amiens" infantry="12" cavalry="8"/>
      <stack hex="chalons" infantry="12" cavalry="4"/>
    </blocks>
    <pool total="170" easy="-50" hard="50" artillery="12" air="4" logistics="2" counters="1"
          tanks="8" gas="1" masks="1" aircraft="1">
      <turn number="7" manpower="0" economy="5"/>
      <turn number="8" manpower="55" economy="5"/>
      <turn number="9" manpower="30" economy="5"/>
    </pool>
  </war>

  <war blocks="central" target="1">
    <blocks line="4" rail="40" artillery="14" air="6" logistics="2" counters="1"
            tanks="8" gas="1" masks="1" aircraft="1">
      <turn number="7" manpower="60" economy="5"/>
      <turn number="8" manpower="70" economy="5"/>
      <turn number="9" manpower="10" economy="5"/>
      <stack hex="ypres" infantry="14"/>
      <stack hex="arras" infantry="12"/>
      <stack hex="soissons" infantry="12"/>
      <stack hex="reims" infantry="10"/>
      <stack hex="verdun" infantry="10"/>
      <stack hex="lille" infantry="10"/>
      <stack hex="cambrai" infantry="12"/>
      <stack hex="saint-quentin" infantry="6"/>
      <stack hex="laon" infantry="10" cavalry="4"/>
    </blocks>
    <pool total="210" easy="-50" hard="50" artillery="14" air="4" logistics="2" counters="1"
          tanks="8" gas="1" masks="1" aircraft="1">
      <turn number="7" manpower="0" economy="5"/>
      <turn number="8" manpower="85" economy="6"/>
      <turn number="9" manpower="145" economy="7" counters="2"/>
    </pool>
  </war>
</scenario>
