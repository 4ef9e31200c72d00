/* Writing a scenario. */
#include "kit/muster.h"

#include "kit/fixture.h"

#include <glib.h>

static void write_camp(const Position *at, Muster *muster)
{
    MUSTER_KEEP(muster, at->world->scenario, "weather", "turns");
    MUSTER_KEEP(muster, NULL, "turns");
    muster_open(muster, "unit");
    muster_text(muster, "name", "<\"A\" & B>");
    muster_number(muster, "men", -3);
    muster_member(muster, "side", &SIDE_DOMAIN, 1);
    muster_spot(muster, "at", 1800, 4825);
    muster_flag(muster, "dug-in", true);
    muster_flag(muster, "mounted", false);
    muster_close(muster);
    muster_copy_all(muster, "post");
}

TEST(attributes_are_spelled_as_they_are_read_and_elements_are_copied)
{
    System system = KIT_SYSTEM;

    system.muster = write_camp;

    g_autofree char *xml = muster_scenario(&TRIAL(&system)->at, "camp");

    assert_contains(xml, "id=\"camp\" system=\"example\" title=\"The Ridge\" turns=\"4\">");
    assert_contains(xml, "<unit name=\"&lt;&quot;A&quot; &amp; B&gt;\" men=\"-3\" side=\"blue\" "
                         "at=\"18,48.25\" dug-in=\"yes\"/>");
    assert_contains(xml, "<post name=\"Mill\" holder=\"red\"/>");
    assert_contains(xml, "<post name=\"Château\" holder=\"blue\"/>");
    assert_lacks(xml, "<about");
}
