<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario: its timetable, the terrain, the objectives and each side's order of battle. Lengths
     are inches from the south-west corner. A unit's `at` is the middle of its front rank, `order`
     and `on` are its first order, and `easy` and `hard` its bases when the computer holds it at
     those levels. doc/flanders-scenarios.md has the rest.
     The divisions and villages are history; the distances, strengths and the smaller units are
     house values. -->
<scenario id="cambrai" system="flanders" title="Cambrai, 20 November 1917" source="house"
          rule="FH14" attacker="allies" turns="12" zero="0620" win="3" draw="3">
  <about>Three British divisions follow massed tanks into the Hindenburg Line, and a fourth is coming
    up. Their orders go no farther than the front trench. The Germans have too few men for five
    villages, and help comes a little at a time. The attack needs three; less is a defeat.</about>
  <lesson step="plan"
    pointing="Your units start with orders. To change one, click the unit, and then the ground
    that it should advance on or shell.">
    `map` shows the table. The attacking divisions are ordered only as far as the front trench.
    To change an order, name the unit: `advance 51st on flesquieres`. Rules are by topic: try
    `rules advance` or `rules wire`.</lesson>
  <lesson step="order"
    pointing="Units are called at random. A new order acts next turn, unless it is silently
    lost. Done keeps this unit's order; Continue keeps all.">
    Units are called in random order. What you write now cannot act before
    next turn, and may be lost without your being told. `done` lets the old order run. An order
    that names another unit is kept for that unit's call.</lesson>
  <lesson step="report"
    pointing="Set what protects the unit and what attacks it. Then press Next if it has no new
    order, or confirm the report and write one. For a unit with nothing to say, just press Next.">
    Say what attacks the unit and give its order on one line:
    `trench shelled 4; advance`. `nothing` means that it is not attacked, and `next` that it has no new
    order, so a unit with nothing to say is just `next`.</lesson>

  <terrain width="54" depth="60">
    <area kind="height" id="ridge" name="Flesquières Ridge" points="9,44 27,44 30,48 7,48"/>
    <area kind="height" id="trescault" name="Trescault Ridge" rect="0,4 54,6"/>
    <area kind="wood" id="wood" name="Havrincourt Wood" points="0,0 8,0 6,4 0,4"/>
    <area kind="thick-wood" name="Nine Wood" rect="34,44 40,49"/>
    <line kind="poor-road" points="28,0 28,30 46,44 46,60"/>
    <line kind="railbed" name="Grand Ravin" points="0,28 20,26 54,37"/>
    <line kind="trench" id="british-line" name="British line" points="0,8 54,8" width="2"/>
    <line kind="allied-wire" points="0,9.5 54,9.5"/>
    <line kind="central-wire" points="0,18.5 54,18.5"/>
    <line kind="trench" id="front-line" name="Hindenburg front line" points="0,20 54,20" width="2"/>
    <line kind="central-wire" points="0,28.5 54,28.5"/>
    <line kind="trench" id="second-line" name="Second line" points="0,30 54,30" width="2"/>
    <line kind="central-wire" points="0,38.5 54,38.5"/>
    <line kind="trench" id="support-line" name="Support line" points="0,40 54,40" width="2"/>
    <line kind="trench" points="12,20 12,40" width="1"/>
    <line kind="trench" points="43,20 43,40" width="1"/>
    <area kind="strongpoint" name="Havrincourt" rect="3,23 9,27"/>
    <area kind="strongpoint" name="Ribécourt" rect="32,32 38,36"/>
    <area kind="strongpoint" name="Flesquières" rect="16,33 22,37"/>
    <area kind="strongpoint" id="vacquerie" name="La Vacquerie" rect="46,23 52,27"/>
    <area kind="strongpoint" name="Marcoing" rect="43,42 49,46"/>
    <area kind="fort" rect="5,24 7,26"/>
    <area kind="fort" rect="34,33 36,35"/>
    <area kind="fort" rect="18,34 20,36"/>
    <area kind="trench" rect="13,1 21,3"/>
    <area kind="trench" rect="35,1 53,3"/>
    <area kind="trench" rect="21,45 26,47"/>
    <area kind="trench" rect="29,51 32,53"/>
  </terrain>

  <objective place="havrincourt"/>
  <objective place="ribecourt"/>
  <objective place="flesquieres"/>
  <objective place="vacquerie"/>
  <objective place="marcoing"/>

  <side id="allies" army="british" early="yes" forward="north" front="8" air="5" accuracy="2">
    <corps name="IV Corps" partial="yes">
      <division name="51st Division">
        <unit id="51st" name="51st Division" bases="9" easy="7" hard="11" quality="veteran"
              at="18,8" order="advance" on="front-line" with="tk1"/>
        <unit id="g51" name="51st Artillery" type="field-gun" bases="3" at="17,2"
              order="barrage" on="17,20" rolling="4" to="18,30"/>
      </division>
      <division name="62nd Division" partial="yes">
        <unit id="62nd" name="62nd Division" bases="6" easy="5" hard="8" at="6,8" order="advance"
              on="front-line"/>
      </division>
      <unit id="tk1" name="1st Tank Brigade" type="tank" quality="veteran" bases="3" at="18,10"
            order="advance" on="second-line"/>
    </corps>
    <corps name="III Corps" partial="yes">
      <division name="6th Division">
        <unit id="6th" name="6th Division" bases="9" easy="7" hard="11" at="40,8" order="advance"
              on="front-line" with="tk2"/>
        <unit id="g6" name="6th Artillery" type="field-gun" bases="3" at="39,2"
              order="barrage" on="40,20" rolling="4" to="40,30"/>
      </division>
      <division name="29th Division" partial="yes">
        <unit id="29th" name="29th Division" bases="6" easy="5" hard="8" at="34,6" arrives="3"/>
      </division>
      <division name="1st Cavalry Division" partial="yes">
        <unit id="cav" name="1st Cavalry Division" type="cavalry" bases="4" at="28,2"/>
      </division>
      <unit id="tk2" name="2nd Tank Brigade" type="tank" quality="veteran" bases="3" at="40,10"
            order="advance" on="second-line"/>
      <unit id="heavy" name="Heavy Artillery" type="heavy-gun" bases="4" at="48,2" order="barrage"
            on="havrincourt"/>
    </corps>
  </side>

  <side id="central" army="german" forward="south" front="20" air="3" accuracy="1">
    <division name="54th Division">
      <unit id="84th" name="84th Regiment" bases="2" hard="3" at="14,20"/>
      <unit id="90th" name="90th Reserve Regiment" bases="2" hard="3" at="40,20"/>
      <unit id="27th" name="27th Reserve Regiment" bases="2" easy="1" at="27,40"/>
      <unit id="b1" name="Bunker 1" type="bunker" bases="1" at="6,25"/>
      <unit id="b2" name="Bunker 2" type="bunker" bases="1" at="35,34"/>
      <unit id="b3" name="Bunker 3" type="bunker" bases="1" at="19,35"/>
      <unit id="77mm" name="54th Artillery" type="field-gun" bases="2" at="23.5,46"/>
      <unit id="15cm" name="54th Heavy Battery" type="heavy-gun" bases="1" at="30.5,52"/>
    </division>
    <division name="20th Landwehr Division" partial="yes">
      <unit id="387th" name="387th Landwehr Regiment" bases="2" at="49,25"/>
    </division>
    <division name="107th Division" partial="yes">
      <unit id="g107" name="107th Artillery" type="field-gun" bases="2" at="37,47" arrives="5"/>
      <unit id="107th" name="107th Division" bases="3" easy="2" hard="4" at="46,58" arrives="8"/>
    </division>
  </side>
</scenario>
