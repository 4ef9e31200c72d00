<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario, laid out as cambrai.xml explains. `opening` is the turns of bombardment before the
     attack, and `early` allows divisions of twelve battalions.
     The divisions and redoubts are history; the distances, strengths and the smaller units are
     house values. -->
<scenario id="thiepval" system="flanders" title="Thiepval, 1 July 1916" source="house" rule="FH15"
          attacker="allies" turns="11" opening="4" zero="0730" win="2" draw="2">
  <about>After two hours of bombardment, X Corps walks at uncut wire and three redoubts. There are no
    tanks, and the guns must find their targets by trial.</about>
  <lesson step="plan">Four turns of bombardment come first, in which the attacker uses only his guns.
    Each laying on the same spot is more accurate than the last, and heavy shell can blow away
    wire.</lesson>
  <lesson step="report"
    pointing="Set what protects the unit and what attacks it. Then press Next if it has no new
    order, or confirm the report and write one. For a unit with nothing to say, just press Next.">
    Say what attacks the unit and give its order on one line:
    `trench shelled 4; advance`. `nothing` means that it is not attacked, and `next` that it has no
    new order, so a unit with nothing to say is just `next`.</lesson>

  <terrain width="48" depth="48">
    <area kind="wood" name="Thiepval Wood" rect="6,3 18,9"/>
    <area kind="height" id="mesnil" name="Mesnil Ridge" rect="36,0 48,4"/>
    <area kind="rough" id="marsh" name="Ancre marsh" points="0,0 3,0 4,24 2,48 0,48"/>
    <area kind="ruins" id="village" name="Ruined village" rect="22,25 30,30"/>
    <area kind="craters" rect="30,19 36,22"/>
    <line kind="poor-road" points="21,0 21,22 26,32 26,48"/>
    <line kind="trench" id="british-line" name="British line" points="0,10 48,10" width="2"/>
    <line kind="allied-wire" points="0,11.5 48,11.5"/>
    <line kind="central-wire" points="0,22.5 48,22.5"/>
    <line kind="trench" id="front-line" name="German front line" points="0,24 48,24" width="2"/>
    <line kind="central-wire" points="0,34.5 48,34.5"/>
    <line kind="trench" id="second-line" name="Second line" points="0,36 48,36" width="2"/>
    <line kind="trench" points="12,24 12,36" width="1"/>
    <line kind="trench" points="33,24 33,36" width="1"/>
    <area kind="fort" id="schwaben" name="Schwaben Redoubt" rect="11,29 13,31"/>
    <area kind="fort" name="Thiepval" rect="25,25 27,27"/>
    <area kind="fort" id="leipzig" name="Leipzig Redoubt" rect="39,24 41,26"/>
    <area kind="trench" rect="8,0 16,2"/>
    <area kind="trench" rect="28,0 47,2"/>
    <area kind="trench" rect="17,42 23,44"/>
    <area kind="trench" rect="30,44 33,46"/>
  </terrain>

  <objective place="schwaben"/>
  <objective place="thiepval"/>
  <objective place="leipzig"/>

  <side id="allies" army="british" early="yes" forward="north" front="10" air="6">
    <corps name="X Corps">
      <division name="36th Division">
        <unit id="36th" name="36th Division" bases="12" easy="9" at="12,10" order="advance"
              on="schwaben"/>
        <unit id="g36" name="36th Artillery" type="field-gun" bases="3" at="12,1"
              order="barrage" on="12,24"/>
      </division>
      <division name="32nd Division">
        <unit id="32nd" name="32nd Division" bases="12" easy="9" at="28,10" order="advance"
              on="thiepval"/>
        <unit id="g32" name="32nd Artillery" type="field-gun" bases="3" at="32,1"
              order="barrage" on="30,24"/>
      </division>
      <division name="49th Division" partial="yes">
        <unit id="49th" name="49th Division" bases="12" easy="9" at="40,7" arrives="6"
              order="advance" on="leipzig"/>
      </division>
      <unit id="heavy" name="Heavy Artillery" type="heavy-gun" bases="4" hard="6" at="42,1"
            order="barrage" on="26,23.5"/>
    </corps>
  </side>

  <side id="central" army="german" early="yes" forward="south" front="24" air="2">
    <division name="26th Reserve Division">
      <unit id="99th" name="99th Reserve Regiment" bases="3" easy="2" hard="4" quality="veteran"
            at="14,24"/>
      <unit id="180th" name="180th Regiment" bases="3" easy="2" hard="4" quality="veteran"
            at="31,24"/>
      <unit id="b1" name="Bunker 1" type="bunker" quality="veteran" bases="1" at="12,30"/>
      <unit id="b2" name="Bunker 2" type="bunker" quality="veteran" bases="1" at="26,26"/>
      <unit id="b3" name="Bunker 3" type="bunker" quality="veteran" bases="1" at="40,25"/>
      <unit id="77mm" name="26th Artillery" type="field-gun" bases="2" at="20,43"/>
      <unit id="15cm" name="26th Heavy Battery" type="heavy-gun" bases="1" at="31.5,45"/>
    </division>
  </side>
</scenario>
