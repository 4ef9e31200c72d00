<?xml version="1.0" encoding="UTF-8"?>
<!-- A map of flat-topped hexes, north up. Each <row> gives one letter for each column, from A:
       . clear   m marsh   w wood   h height   v village   F fort   V Verdun
     Columns B, D, F... lie half a hex lower. Row 1 is the German home, the V hexes are the French
     home, and the Meuse runs down the west edge. A <place> names a hex. -->
<map id="east-bank" system="verdun" title="The east bank of the Meuse" source="house" rule="VH10">
  <about>Salient's own sketch of the ground between the German line and Verdun.</about>
  <!-- A B C D E F G H I J -->
  <row>. . w . . w . . w .</row>
  <row>. w . . w . . w . .</row>
  <row>v w w w w w w v m m</row>
  <row>. . v . v w . . m m</row>
  <row>v h . w w w w v m m</row>
  <row>. h h v . w . . m m</row>
  <row>. h . w . F . v . m</row>
  <row>v . h . v . F . v m</row>
  <row>. h . . . F . F . m</row>
  <row>. . F . F . h . . m</row>
  <row>V V . . . . h . v m</row>
  <row>V . . . . . . . . .</row>

  <place hex="a3" name="Brabant"/>
  <place hex="d3" name="Bois des Caures"/>
  <place hex="g3" name="Herbebois"/>
  <place hex="h3" name="Ornes"/>
  <place hex="c4" name="Haumont"/>
  <place hex="e4" name="Beaumont"/>
  <place hex="a5" name="Samogneux"/>
  <place hex="b5" name="Hill 344"/>
  <place hex="h5" name="Bezonvaux"/>
  <place hex="d6" name="Louvemont"/>
  <place hex="b7" name="Poivre"/>
  <place hex="f7" name="Douaumont"/>
  <place hex="a8" name="Bras"/>
  <place hex="e8" name="Fleury"/>
  <place hex="g8" name="Vaux"/>
  <place hex="f9" name="Souville"/>
  <place hex="h9" name="Tavannes"/>
  <place hex="c10" name="Belleville"/>
  <place hex="e10" name="St-Michel"/>
  <place hex="a11" name="Verdun"/>
  <place hex="b11" name="Pavé"/>
  <place hex="a12" name="Citadel"/>
</map>
