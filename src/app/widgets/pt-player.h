/* Transport controls for anything that runs in numbered steps: to start, back, play, forward, to
 * end, a scrubber and a choice of speed.
 *
 * The position runs from 0 to the length, both included. It is the property "position", beside
 * "length" and "playing"; it changes at most once a frame, however fast the play. The signal
 * "moved", void (PtPlayer *), comes whenever the position or the smooth position changes: redraw
 * there. Play pauses when the player is hidden.
 *
 * In a template, each <child> of a PtPlayer is an extra button. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define PT_TYPE_PLAYER (pt_player_get_type ())
G_DECLARE_FINAL_TYPE (PtPlayer, pt_player, PT, PLAYER, GtkWidget)

/* The number of steps. It may change at any time; the position is kept within it. */
guint64 pt_player_get_length (PtPlayer *self);
void pt_player_set_length (PtPlayer *self, guint64 length);

/* Setting the position jumps there, and does not pause. */
guint64 pt_player_get_position (PtPlayer *self);
void pt_player_set_position (PtPlayer *self, guint64 position);

/* Returns: a number that glides to the position after a single step, and runs evenly during play.
 * It is never more than 1 away, and equals the position if the user prefers reduced motion. */
double pt_player_get_smooth_position (PtPlayer *self);

/* Playing from the end starts over. */
gboolean pt_player_get_playing (PtPlayer *self);
void pt_player_set_playing (PtPlayer *self, gboolean playing);

/* Offers only speeds up to @steps_per_second. At first they reach a million. */
void pt_player_set_top_speed (PtPlayer *self, double steps_per_second);

/* Makes the keys work wherever the focus is within @page, unless the focused widget wants them:
 * Space plays and pauses, Left and Right step, Home and End jump, + and - change the speed. */
void pt_player_add_shortcuts (PtPlayer *self, GtkWidget *page);

G_END_DECLS
