/* The card that poses a challenge, in place of the question and its verdict. It is visible only
 * while there is one. Its Next is win.next-puzzle or win.next-scene, whichever is enabled. */

#pragma once

#include <adwaita.h>

#include "workspace/pt-workspace.h"

G_BEGIN_DECLS

#define PT_TYPE_CHALLENGE_CARD (pt_challenge_card_get_type ())
G_DECLARE_FINAL_TYPE (PtChallengeCard, pt_challenge_card, PT, CHALLENGE_CARD, AdwBin)

void pt_challenge_card_set_workspace (PtChallengeCard *self, PtWorkspace *workspace);

G_END_DECLS
