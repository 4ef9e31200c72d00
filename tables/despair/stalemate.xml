<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario, in the form that final-push.xml explains. Every figure is a house value. -->
<scenario id="stalemate" system="despair" title="Stalemate, 1915-1916" source="house" rule="SH15"
          map="western-front" events="events" first="4" last="6">
  <about>The trenches run from the sea to Switzerland, and nobody has yet learned how to break
    them. Gas is new, tanks are a rumour, and Verdun and the Somme lie ahead.</about>

  <front allies="nieuwpoort ypres arras soissons reims valmy verdun nancy luneville saint-die thann"
         central="peronne noyon sommepy saint-mihiel mulhouse"/>

  <war blocks="allies" target="1">
    <blocks line="4" rail="40" artillery="12" air="5" logistics="2" counters="0"
            tanks="5" gas="0" masks="0" aircraft="0">
      <turn number="4" manpower="55" economy="5"/>
      <turn number="5" manpower="75" economy="6"/>
      <turn number="6" manpower="70" economy="6"/>
      <stack hex="ypres" infantry="12"/>
      <stack hex="arras" infantry="20"/>
      <stack hex="soissons" infantry="8"/>
      <stack hex="reims" infantry="12"/>
      <stack hex="verdun" infantry="10"/>
      <stack hex="nancy" infantry="8"/>
      <stack hex="amiens" infantry="10" cavalry="8"/>
      <stack hex="chalons" infantry="12" cavalry="4"/>
    </blocks>
    <pool total="150" easy="-50" hard="50" artillery="12" air="3" logistics="2" counters="0"
          tanks="5" gas="1" masks="0" aircraft="0">
      <turn number="4" manpower="30" economy="5"/>
      <turn number="5" manpower="70" economy="5"/>
      <turn number="6" manpower="80" economy="5"/>
    </pool>
  </war>

  <war blocks="central" target="5">
    <blocks line="4" rail="40" artillery="14" air="5" logistics="2" counters="0"
            tanks="5" gas="1" masks="0" aircraft="0">
      <turn number="4" manpower="50" economy="5"/>
      <turn number="5" manpower="70" economy="5"/>
      <turn number="6" manpower="70" economy="5"/>
      <stack hex="ypres" infantry="16"/>
      <stack hex="arras" infantry="12"/>
      <stack hex="soissons" infantry="12"/>
      <stack hex="reims" infantry="10"/>
      <stack hex="verdun" infantry="14"/>
      <stack hex="lille" infantry="10"/>
      <stack hex="laon" infantry="10" cavalry="4"/>
      <stack hex="briey" infantry="10" cavalry="4"/>
    </blocks>
    <pool total="170" easy="-50" hard="50" artillery="10" air="3" logistics="2" counters="0"
          tanks="5" gas="0" masks="0" aircraft="0">
      <turn number="4" manpower="20" economy="5"/>
      <turn number="5" manpower="80" economy="6"/>
      <turn number="6" manpower="65" economy="6"/>
    </pool>
  </war>
</scenario>
