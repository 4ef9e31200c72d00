<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario.
     map: its id, by default east-bank. first-turn (by default 1) and last-turn: rows of the calendar.
     fort-points, german-win, draw: what a fort scores, and the scores that the German needs.
     forces: a scenario whose formations come before this one's own.
     scope: whole (the default), or variants for a referee who has the original game.
     phosgene, flamethrowers: the shoots in a game and the flamethrowers in a turn, if not as in
       figures.xml. german-shells, french-shells: batteries that may fire each turn, if not as in the
       calendar.
     For a battle already begun: german-forts (hexes), counterattacks-made, phosgene-used. On a real
       table, forts-taken and nearest (hexes from Verdun to a German); and with the variants alone,
       german-decimated, french-decimated, untested-t, untested-a and divisions (replacements).

     <formation>: name is what you type, and numbers its units: VII/1, or vii-1. title is optional.
       arrives: release or replacement, for German reserves; replacements come in the order written.
       entry: the hexes where its new units come on; by default row 1, or Verdun.
     <units>: arm is battalion (the default), field or heavy; count is 1 by default. They start `at`
       a hex, or arrive on a `turn`. Optional: mark (t or a), demoralized, decimated, name (for one
       unit), and status (resting, eliminated...). With level="normal" the computer lacks them at the
       easy level; with level="hard" only the computer has them, and only at that level.

     The corps and divisions are historical. Their strengths and places are Salient's own. -->
<scenario id="campaign" system="verdun" title="The mill on the Meuse" source="house"
          rule="VH19, VH20, VH21" last-turn="16" fort-points="5" german-win="20" draw="10">
  <about>21 February to 19 March 1916, in sixteen turns. The Germans must win ground while their
    shells last, then keep it as the French reserves come up.</about>

  <formation name="VII" title="VII Reserve Corps" side="german">
    <units count="4" at="a2"/>
    <units count="4" at="b2"/>
    <units count="4" at="c2"/>
    <units count="3" at="b1"/>
  </formation>
  <formation name="XVIII" title="XVIII Corps" side="german">
    <units count="4" at="d2"/>
    <units count="4" at="e2"/>
    <units count="4" at="f2"/>
  </formation>
  <formation name="III" title="III Corps" side="german">
    <units count="4" at="g2"/>
    <units count="4" at="h2"/>
    <units count="2" at="i2"/>
    <units count="2" at="i2" level="normal"/>
    <units count="4" at="h1" level="hard"/>
  </formation>
  <formation name="Field" title="German field guns" side="german">
    <units arm="field" at="a2"/>
    <units arm="field" at="c2"/>
    <units arm="field" at="d2"/>
    <units arm="field" at="f2"/>
    <units arm="field" at="g2"/>
    <units arm="field" at="i2"/>
  </formation>
  <formation name="Heavy" title="German heavy guns" side="german">
    <units arm="heavy" count="2" at="c1"/>
    <units arm="heavy" count="2" at="e1"/>
    <units arm="heavy" count="2" at="g1" level="normal"/>
    <units arm="heavy" count="2" at="d1" level="hard"/>
  </formation>
  <formation name="XV" title="XV Corps" side="german" arrives="release" entry="h1 i1 j1 h2 i2 j2">
    <units count="12"/>
    <units arm="field" count="2"/>
  </formation>
  <formation name="R1" title="V Reserve Corps, division 1" side="german" arrives="replacement">
    <units count="5" mark="a"/>
    <units count="1"/>
  </formation>
  <formation name="R2" title="V Reserve Corps, division 2" side="german" arrives="replacement">
    <units count="5" mark="a"/>
    <units count="1"/>
  </formation>
  <formation name="R3" title="Replacement division 3" side="german" arrives="replacement">
    <units count="6"/>
  </formation>
  <formation name="R4" title="Replacement division 4" side="german" arrives="replacement">
    <units count="6"/>
  </formation>
  <formation name="R5" title="Replacement division 5" side="german" arrives="replacement">
    <units count="6"/>
  </formation>
  <formation name="R6" title="Replacement division 6" side="german" arrives="replacement">
    <units count="6"/>
  </formation>

  <formation name="72nd" title="72nd Division" side="french">
    <units at="a3"/>
    <units count="2" at="b3"/>
    <units at="c3"/>
    <units count="2" at="d3"/>
    <units at="c4"/>
    <units at="a5"/>
  </formation>
  <formation name="51st" title="51st Division" side="french">
    <units count="2" at="e3"/>
    <units at="f3"/>
    <units count="2" at="g3"/>
    <units count="2" at="e4"/>
  </formation>
  <formation name="14th" title="14th Division" side="french">
    <units count="2" at="h3"/>
    <units at="i3"/>
    <units at="j3"/>
    <units count="2" at="h5"/>
    <units at="i5"/>
  </formation>
  <formation name="XXX" title="XXX Corps reserve" side="french">
    <units count="2" at="b5"/>
    <units count="2" at="d6"/>
  </formation>
  <formation name="37th" title="37th Division" side="french">
    <units count="2" at="a11" mark="t"/>
    <units count="2" at="b11" mark="t"/>
    <units count="2" at="a12" mark="t"/>
  </formation>
  <formation name="75mm" title="French field guns" side="french"
             entry="a11 b11 a12 b12 c12 d12 e12 f12 g12 h12 i12 j12">
    <units arm="field" at="b5"/>
    <units arm="field" at="d5"/>
    <units arm="field" at="f5"/>
    <units arm="field" at="h5"/>
    <units arm="field" turn="4"/>
    <units arm="field" turn="6"/>
    <units arm="field" turn="8"/>
  </formation>
  <formation name="155mm" title="French heavy guns" side="french"
             entry="a11 b11 a12 b12 c12 d12 e12 f12 g12 h12 i12 j12">
    <units arm="heavy" at="c8"/>
    <units arm="heavy" at="e8"/>
    <units arm="heavy" at="h7"/>
    <units arm="heavy" turn="3"/>
    <units arm="heavy" turn="4"/>
    <units arm="heavy" turn="5"/>
    <units arm="heavy" turn="6"/>
    <units arm="heavy" turn="7"/>
    <units arm="heavy" turn="9"/>
    <units arm="heavy" count="2" at="d8" level="hard"/>
  </formation>
  <formation name="XX" title="XX Corps" side="french"
             entry="a11 b11 a12 b12 c12 d12 e12 f12 g12 h12 i12 j12">
    <units count="2" turn="1"/>
    <units count="2" turn="2"/>
    <units count="4" turn="3" level="normal"/>
    <units count="6" turn="4"/>
    <units count="8" turn="5"/>
    <units count="4" turn="2" level="hard"/>
  </formation>
  <formation name="Army" title="Second Army reserves" side="french"
             entry="a11 b11 a12 b12 c12 d12 e12 f12 g12 h12 i12 j12">
    <units count="6" turn="6"/>
    <units count="6" turn="7"/>
    <units count="4" turn="8"/>
    <units count="4" turn="9"/>
    <units count="2" turn="10"/>
    <units count="2" turn="11"/>
    <units count="2" turn="12"/>
    <units count="2" turn="13"/>
    <units count="2" turn="14"/>
    <units count="2" turn="15"/>
    <units count="2" turn="16"/>
  </formation>
</scenario>
