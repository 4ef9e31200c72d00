<?xml version="1.0" encoding="UTF-8"?>
<!-- Dated events. Each happens to one side at the start of its turn, and a d6 picks the outcome.

     gives-up       contested hexes that the side abandons, if it still scores for them
     manpower       CV added to this turn's arrivals, or taken from them
     economy, artillery, counters    likewise
     posture        added to this turn's posture rolls, if the side is the pool
     attack-limit   the most hexes that the side may attack in each phase of this turn

     The history is real; every figure is a house value. -->
<events id="events" system="despair" title="Dated events" source="house" rule="SH13">
  <event id="shell-shortage" title="The shell shortage" turn="4" side="allies">
    <outcome roll="1-3" artillery="-2">The guns are rationed to a few rounds a day.</outcome>
    <outcome roll="4-6" artillery="-1" economy="2">The scandal wakes the factories.</outcome>
  </event>

  <event id="verdun" title="Verdun" turn="5" side="central">
    <outcome roll="1-2" manpower="10" artillery="2" posture="1">Falkenhayn plans to bleed France,
      but keeps his reserves in hand.</outcome>
    <outcome roll="3-6" manpower="16" artillery="4" posture="2">Twelve hundred guns are brought up
      in secret.</outcome>
  </event>

  <event id="somme" title="The Somme" turn="6" side="allies">
    <outcome roll="1-4" manpower="16" artillery="3" posture="2">Kitchener's volunteers take the
      field.</outcome>
    <outcome roll="5-6" manpower="16" artillery="3" posture="2" counters="1">Kitchener's volunteers
      take the field, and with them the first tanks.</outcome>
  </event>

  <event id="hindenburg-line" title="The Hindenburg Line" turn="7" side="central"
         gives-up="peronne noyon">
    <outcome roll="1-3" manpower="6">The Germans fall back to a shorter front.</outcome>
    <outcome roll="4-6" manpower="10">The Germans slip away to a shorter front, unhindered.</outcome>
  </event>

  <event id="mutinies" title="The French mutinies" turn="7" side="allies">
    <outcome roll="1-2" attack-limit="1" posture="-2">Half the army will hold the line, but will
      not attack.</outcome>
    <outcome roll="3-6" attack-limit="2" posture="-1">Pétain restores order by promising no more
      great offensives.</outcome>
  </event>

  <event id="russia" title="Russia's collapse" turn="8" side="central">
    <outcome roll="1-2" manpower="36">Peace is signed, but the east still needs its
      garrisons.</outcome>
    <outcome roll="3-4" manpower="44">The trains run west day and night.</outcome>
    <outcome roll="5-6" manpower="52">The eastern front is stripped bare.</outcome>
  </event>

  <event id="spring-offensives" title="The Spring Offensives" turn="8" side="central">
    <outcome roll="1-3" artillery="3" posture="2" counters="1">Ludendorff means to win before the
      Americans come.</outcome>
    <outcome roll="4-6" artillery="5" posture="3" counters="2">Storm troops and massed guns are
      staked on one throw.</outcome>
  </event>

  <event id="blockade" title="The blockade" turn="9" side="central">
    <outcome roll="1-3" manpower="-10" economy="-3" posture="-1">Hunger and influenza empty the
      depots.</outcome>
    <outcome roll="4-6" manpower="-5" economy="-2">Rations are cut again.</outcome>
  </event>

  <event id="americans" title="The Americans" turn="9" side="allies">
    <outcome roll="1-2" manpower="32" posture="1">Pershing holds his army back to train.</outcome>
    <outcome roll="3-4" manpower="40" posture="1">Ten thousand men land every day.</outcome>
    <outcome roll="5-6" manpower="48" posture="2">Pershing puts all that he has at Foch's
      disposal.</outcome>
  </event>
</events>
