/* What the files of the canvas share. */

#pragma once

#include <adwaita.h>

#include "app/partition/canvas/pt-canvas.h"
#include "app/widgets/graph/pt-graph-view.h"
#include "base/pt-job.h"
#include "model/analysis/pt-moves.h"
#include "workspace/learning/pt-quiz.h"
#include "workspace/machine/pt-workspace-machine.h"
#include "workspace/pt-workspace-commands.h"

G_BEGIN_DECLS

/* What a drag does. One is chosen at each press; every method is optional. Each reads the pointer
 * from the canvas's @drag. */
typedef struct
{
  gboolean eager; /* Begins at the press, and not once the pointer has moved. */
  gboolean edits; /* Runs inside an undo group, which Esc rolls back. */
  void (*begin) (PtCanvas *canvas);
  void (*update) (PtCanvas *canvas);
  void (*end) (PtCanvas *canvas); /* After the undo group has ended. */
  void (*draw) (PtCanvas *canvas, cairo_t *cr);
  const char *hint; /* Marked with N_(). */
} PtTool;

extern const PtTool pt_box_tool;
extern const PtTool pt_brush_tool;
extern const PtTool pt_connect_tool;
extern const PtTool pt_move_tool;

typedef struct
{
  const PtTool *tool; /* NULL unless the button is down. */
  gboolean begun;
  PtHit pressed;
  gboolean is_double;
  guint32 press_time;
  PtPoint press_place; /* On screen. */
  GdkModifierType modifiers;
  PtPoint start, previous, now; /* In the world, so that they survive a pan. */

  /* Where letting go would drop the vertices, which then spring back. Each may be PT_NONE. */
  guint32 onto_vertex, onto_group;
  PtPartition *preview; /* With them in @onto_group. */
} PtDrag;

/* What the floating text field is on. */
typedef struct
{
  gboolean open;
  gboolean renaming;
  gboolean is_typed;
  gboolean goes_on; /* To the next thing, once the text has been accepted. */
  guint32 vertex;
  guint32 other;            /* PT_NONE unless it is an edge. */
  PtRevision creation;      /* The step that made the thing a moment ago, or 0. */
  GArray *vertices, *edges; /* All that a weight goes to. */
  guint32 next_vertex;      /* Where Tab leads from a new edge that made a vertex, or PT_NONE. */
} PtEdit;

struct _PtCanvas
{
  GtkWidget parent_instance;

  GtkOverlay *overlay;
  PtGraphView *view;
  GtkEntry *entry;
  GtkWidget *footer;
  GtkLabel *hint;
  GtkWidget *empty_state;
  GtkWidget *layout_state;
  GtkProgressBar *layout_progress;
  GMenuModel *vertex_menu, *edge_menu, *space_menu;
  GtkWidget *popover; /* The menu or the list of moves, once one has been shown. */

  PtWorkspace *workspace;
  GSimpleActionGroup *actions;

  gboolean assigning; /* Otherwise drawing. */
  guint32 brush;
  PtDrag drag;
  PtEdit edit;
  guint leave_source;
  PtRevision nudge_step;
  double last_vertex_weight, last_edge_weight;

  GtkEventControllerMotion *motion;
  gboolean pointer_is_fresh; /* It has moved since the arrow keys were last used. */
  PtPoint pointer;           /* On screen. */
  PtPoint menu_place;        /* In the world. */

  char *message; /* Shown in place of the usual hint, until something changes. */
  gboolean message_is_error;
  PtJob *hint_job;
  guint32 blamed; /* The vertex that is lit because it puts the target out of reach, or PT_NONE. */

  AdwAnimation *animation;
  GBytes *animated_from;
  gboolean animation_fits; /* The view follows the vertices. */
  GBytes *previous_positions;
};

static inline PtDocument *
pt_canvas_get_document (PtCanvas *self)
{
  return pt_workspace_get_document (self->workspace);
}

static inline const PtSelection *
pt_canvas_get_selection (PtCanvas *self)
{
  return pt_workspace_get_selection (self->workspace);
}

static inline PtQuiz *
pt_canvas_get_quiz (PtCanvas *self)
{
  return pt_workspace_get_quiz (self->workspace);
}

/* pt-canvas.c */
void pt_canvas_set_assigning (PtCanvas *self, gboolean assigning);
void pt_canvas_show_popover (PtCanvas *self, GtkWidget *popover, PtPoint screen, double radius);

/* Sets where the drag would drop its vertices, and shows what that would do. */
void pt_canvas_set_drop (PtCanvas *self, guint32 vertex, guint32 group);

/* Returns: the group that stands at @screen, outside the canvas; or PT_NONE. */
guint32 pt_canvas_find_group (PtCanvas *self, PtPoint screen);

/* Returns: whether the graph has been laid out, so that its vertices are on screen. */
gboolean pt_canvas_is_ready (PtCanvas *self);

/* pt-canvas-diagram.c */
void pt_canvas_init_diagram (PtCanvas *self);
void pt_canvas_show_diagram (PtCanvas *self);

/* The same, and fits the view again if @changes call for it. */
void pt_canvas_update_diagram (PtCanvas *self, PtChange changes);

/* Brings @vertex into view, and pushes no other out of a view that had them all. */
void pt_canvas_reveal (PtCanvas *self, guint32 vertex);

/* Lets the vertices glide from these @positions to their present ones. */
void pt_canvas_animate (PtCanvas *self, GBytes *positions, gboolean fits);

/* pt-canvas-hints.c */
void pt_canvas_update_hint (PtCanvas *self);
void pt_canvas_update_description (PtCanvas *self);
void pt_canvas_show_best_move (PtCanvas *self);
void pt_canvas_tell_of_drop (PtCanvas *self);

/* A PtCommandDoneFunc that says why a command failed, if it did. */
void pt_canvas_tell_of_failure (gpointer self, const PtCommand *command, const PtOutcome *outcome);

/* pt-canvas-pointer.c */
void pt_canvas_init_pointer (PtCanvas *self);
void pt_canvas_cancel_drag (PtCanvas *self);

/* Cancels any drag first, whose rollback would otherwise take the command's edit with it. */
void pt_canvas_run_command (PtCanvas *self, const PtCommand *command, PtCommandDoneFunc done);
void pt_canvas_show_menu (PtCanvas *self, PtPoint screen);

/* pt-canvas-keys.c */
void pt_canvas_init_keys (PtCanvas *self);

/* pt-canvas-actions.c */
void pt_canvas_init_actions (PtCanvas *self);
void pt_canvas_update_actions (PtCanvas *self);

/* Offers, beside @vertex, the groups that the selection could move to. */
void pt_canvas_show_moves (PtCanvas *self, guint32 vertex);

/* Puts @vertices in @group, and says so if pins hold some back. */
void pt_canvas_assign (PtCanvas *self, const guint32 *vertices, guint n_vertices, guint group);

/* pt-canvas-editor.c. @typed is the text to start from, or NULL for the present one. */
void pt_canvas_init_editor (PtCanvas *self);
void pt_canvas_edit_weight (PtCanvas *self, guint32 vertex, guint32 other, const char *typed);
void pt_canvas_edit_name (PtCanvas *self, guint32 vertex);
void pt_canvas_add_vertex (PtCanvas *self, PtPoint world);

/* Joins @from to @to or, if that is PT_NONE, to a new vertex at @world; then asks for the weight.
 */
void pt_canvas_add_edge (PtCanvas *self, guint32 from, guint32 to, PtPoint world);

typedef enum
{
  PT_EDIT_COMMIT, /* Keeps the text if it is good, and otherwise drops it. */
  PT_EDIT_CANCEL, /* Also takes back what was just created. */
  PT_EDIT_DROP,
} PtEditEnd;

void pt_canvas_end_edit (PtCanvas *self, PtEditEnd how);

G_END_DECLS
