<?xml version="1.0" encoding="UTF-8"?>
<!-- A map of flat-topped hexes. Column 0 is the westmost and row 0 the northmost; odd columns lie
     half a hex lower. A place with no <hex> is sea, neutral or beyond the Rhine.

     name          shown and typed; its id is the name in lower case, without accents
     holder        the side that holds it, unless the scenario says otherwise
     worth         what it scores (SH14); 1 if left out
     fortress      its dice (P3)
     rough         yes if the ground helps the defender
     home          the side that draws supply here (SH9)
     prize         the side that wins at once by taking it; with needs-supply, only in supply

     The grid was fitted to town positions from GeoNames (https://www.geonames.org, licensed under
     https://creativecommons.org/licenses/by/4.0/). Each hex bears the name of a town in or near
     it; some are nudged to keep the front a chain. Worth, fortresses and rough ground are house
     values. -->
<map id="western-front" system="despair" title="The Western Front" source="house" rule="SH7"
     columns="14" rows="11">
  <about>From the Channel to Switzerland and from Paris to the Rhine, at about 40 km a hex.</about>

  <hex name="Calais" column="0" row="1" holder="allies" worth="3" home="allies"/>
  <hex name="Montreuil" column="0" row="2" holder="allies" home="allies"/>
  <hex name="Abbeville" column="0" row="3" holder="allies" home="allies"/>
  <hex name="Aumale" column="0" row="4" holder="allies" home="allies"/>
  <hex name="Beauvais" column="0" row="5" holder="allies" home="allies"/>
  <hex name="Mantes" column="0" row="6" holder="allies" home="allies"/>
  <hex name="Rambouillet" column="0" row="7" holder="allies" home="allies"/>

  <hex name="Dunkirk" column="1" row="0" holder="allies" home="allies"/>
  <hex name="Hazebrouck" column="1" row="1" holder="allies"/>
  <hex name="Doullens" column="1" row="2" holder="allies"/>
  <hex name="Amiens" column="1" row="3" holder="allies" worth="3"/>
  <hex name="Montdidier" column="1" row="4" holder="allies"/>
  <hex name="Senlis" column="1" row="5" holder="allies"/>
  <hex name="Paris" column="1" row="6" holder="allies" worth="3" fortress="5" prize="central"/>
  <hex name="Étampes" column="1" row="7" holder="allies" home="allies"/>

  <hex name="Nieuwpoort" column="2" row="0" holder="allies" rough="yes"/>
  <hex name="Ypres" column="2" row="1" holder="allies" worth="3"/>
  <hex name="Arras" column="2" row="2" holder="allies"/>
  <hex name="Péronne" column="2" row="3" holder="central"/>
  <hex name="Noyon" column="2" row="4" holder="central"/>
  <hex name="Compiègne" column="2" row="5" holder="allies"/>
  <hex name="Meaux" column="2" row="6" holder="allies"/>
  <hex name="Melun" column="2" row="7" holder="allies" home="allies"/>

  <hex name="Bruges" column="3" row="0" holder="central" worth="3"/>
  <hex name="Lille" column="3" row="1" holder="central" worth="3"/>
  <hex name="Cambrai" column="3" row="2" holder="central" worth="3"/>
  <hex name="Saint-Quentin" column="3" row="3" holder="central"/>
  <hex name="Soissons" column="3" row="4" holder="allies"/>
  <hex name="Château-Thierry" column="3" row="5" holder="allies"/>
  <hex name="Montmirail" column="3" row="6" holder="allies"/>
  <hex name="Nogent" column="3" row="7" holder="allies" home="allies"/>

  <hex name="Ghent" column="4" row="0" holder="central"/>
  <hex name="Oudenaarde" column="4" row="1" holder="central"/>
  <hex name="Mons" column="4" row="2" holder="central" worth="3"/>
  <hex name="Le Cateau" column="4" row="3" holder="central"/>
  <hex name="Laon" column="4" row="4" holder="central" worth="3"/>
  <hex name="Reims" column="4" row="5" holder="allies" worth="3"/>
  <hex name="Épernay" column="4" row="6" holder="allies"/>
  <hex name="Sézanne" column="4" row="7" holder="allies"/>
  <hex name="Troyes" column="4" row="8" holder="allies" home="allies"/>

  <hex name="Brussels" column="5" row="0" holder="central"/>
  <hex name="Nivelles" column="5" row="1" holder="central"/>
  <hex name="Charleroi" column="5" row="2" holder="central"/>
  <hex name="Hirson" column="5" row="3" holder="central"/>
  <hex name="Rethel" column="5" row="4" holder="central"/>
  <hex name="Sommepy" column="5" row="5" holder="central"/>
  <hex name="Châlons" column="5" row="6" holder="allies"/>
  <hex name="Arcis" column="5" row="7" holder="allies"/>
  <hex name="Vendeuvre" column="5" row="8" holder="allies" home="allies"/>

  <hex name="Antwerp" column="6" row="0" holder="central"/>
  <hex name="Leuven" column="6" row="1" holder="central"/>
  <hex name="Namur" column="6" row="2" holder="central"/>
  <hex name="Givet" column="6" row="3" holder="central" rough="yes"/>
  <hex name="Sedan" column="6" row="4" holder="central" worth="3"/>
  <hex name="Vouziers" column="6" row="5" holder="central"/>
  <hex name="Valmy" column="6" row="6" holder="allies" rough="yes"/>
  <hex name="Vitry" column="6" row="7" holder="allies"/>
  <hex name="Bar-sur-Aube" column="6" row="8" holder="allies"/>

  <hex name="Hasselt" column="7" row="0" holder="central"/>
  <hex name="Huy" column="7" row="1" holder="central"/>
  <hex name="Marche" column="7" row="2" holder="central" rough="yes"/>
  <hex name="Bouillon" column="7" row="3" holder="central" rough="yes"/>
  <hex name="Montmédy" column="7" row="4" holder="central"/>
  <hex name="Verdun" column="7" row="5" holder="allies" worth="3" fortress="4"/>
  <hex name="Bar-le-Duc" column="7" row="6" holder="allies"/>
  <hex name="Joinville" column="7" row="7" holder="allies"/>
  <hex name="Chaumont" column="7" row="8" holder="allies"/>
  <hex name="Langres" column="7" row="9" holder="allies" home="allies"/>

  <hex name="Liège" column="8" row="1" holder="central"/>
  <hex name="Stavelot" column="8" row="2" holder="central" rough="yes"/>
  <hex name="Bastogne" column="8" row="3" holder="central" rough="yes"/>
  <hex name="Arlon" column="8" row="4" holder="central"/>
  <hex name="Briey" column="8" row="5" holder="central" worth="3"/>
  <hex name="Saint-Mihiel" column="8" row="6" holder="central"/>
  <hex name="Toul" column="8" row="7" holder="allies" fortress="3"/>
  <hex name="Neufchâteau" column="8" row="8" holder="allies"/>
  <hex name="Bourbonne" column="8" row="9" holder="allies"/>
  <hex name="Gray" column="8" row="10" holder="allies" home="allies"/>

  <hex name="Aachen" column="9" row="0" holder="central"/>
  <hex name="Monschau" column="9" row="1" holder="central" rough="yes"/>
  <hex name="Prüm" column="9" row="2" holder="central" rough="yes"/>
  <hex name="Diekirch" column="9" row="3" holder="central" rough="yes"/>
  <hex name="Luxembourg" column="9" row="4" holder="central"/>
  <hex name="Metz" column="9" row="5" holder="central" worth="3" fortress="4"/>
  <hex name="Nancy" column="9" row="6" holder="allies" worth="3"/>
  <hex name="Charmes" column="9" row="7" holder="allies"/>
  <hex name="Épinal" column="9" row="8" holder="allies" fortress="3"/>
  <hex name="Vesoul" column="9" row="9" holder="allies" home="allies"/>

  <hex name="Neuss" column="10" row="0" holder="central" home="central"
       prize="allies" needs-supply="yes"/>
  <hex name="Düren" column="10" row="1" holder="central"/>
  <hex name="Adenau" column="10" row="2" holder="central" rough="yes"/>
  <hex name="Wittlich" column="10" row="3" holder="central"/>
  <hex name="Trier" column="10" row="4" holder="central"/>
  <hex name="Saarlouis" column="10" row="5" holder="central"/>
  <hex name="Morhange" column="10" row="6" holder="central"/>
  <hex name="Lunéville" column="10" row="7" holder="allies"/>
  <hex name="Saint-Dié" column="10" row="8" holder="allies" rough="yes"/>
  <hex name="Thann" column="10" row="9" holder="allies" rough="yes"/>
  <hex name="Belfort" column="10" row="10" holder="allies" fortress="3"/>

  <hex name="Cologne" column="11" row="0" holder="central" fortress="3" home="central"
       prize="allies" needs-supply="yes"/>
  <hex name="Bonn" column="11" row="1" holder="central" home="central"
       prize="allies" needs-supply="yes"/>
  <hex name="Cochem" column="11" row="2" holder="central"/>
  <hex name="Bernkastel" column="11" row="3" holder="central"/>
  <hex name="Kusel" column="11" row="4" holder="central"/>
  <hex name="Saarbrücken" column="11" row="5" holder="central"/>
  <hex name="Sarrebourg" column="11" row="6" holder="central"/>
  <hex name="Schirmeck" column="11" row="7" holder="central" rough="yes"/>
  <hex name="Colmar" column="11" row="8" holder="central" home="central"/>
  <hex name="Mulhouse" column="11" row="9" holder="central"/>

  <hex name="Koblenz" column="12" row="2" holder="central" fortress="3" home="central"
       prize="allies" needs-supply="yes"/>
  <hex name="Simmern" column="12" row="3" holder="central"/>
  <hex name="Kreuznach" column="12" row="4" holder="central"/>
  <hex name="Pirmasens" column="12" row="5" holder="central"/>
  <hex name="Haguenau" column="12" row="6" holder="central"/>
  <hex name="Strasbourg" column="12" row="7" holder="central" fortress="3" home="central"/>

  <hex name="Mainz" column="13" row="3" holder="central" fortress="3" home="central"
       prize="allies" needs-supply="yes"/>
  <hex name="Worms" column="13" row="4" holder="central" home="central"/>
  <hex name="Landau" column="13" row="5" holder="central" home="central"/>
</map>
