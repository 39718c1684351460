/* What the files of the window share. */

#pragma once

#include "app/scenes/pt-scene-bar.h"
#include "app/scenes/pt-slide-export.h"
#include "app/window/pt-loader.h"
#include "app/window/pt-notice-bar.h"
#include "app/window/pt-window.h"
#include "workspace/learning/pt-course.h"
#include "workspace/learning/pt-practice.h"
#include "workspace/saving/pt-saver.h"

G_BEGIN_DECLS

struct _PtWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkWidget *new_button;
  AdwViewSwitcher *switcher;
  AdwViewStack *stack;
  GMenu *open_menu;
  GtkMenuButton *open_button;
  PtLoader *loader;
  PtNoticeBar *notice_bar;
  PtSlideExport *slide_export;
  PtSceneBar *scene_bar;

  PtWorkspace *workspace;
  PtPractice *practice;
  PtCourse *course;
  PtLecture *lecture;
  double pointer_y;
  gboolean asks_true_minimum; /* See pt_window_limit_minimum(). */
  int wide_header_width;      /* The least that the header bar needs with all its labels. */

  GtkEventController *input_hold; /* While the workspace is busy; otherwise NULL. */
  GPtrArray *held_keys;           /* Of GdkEvent. */
  gboolean holds_closing;
  guint release_source;

  char *name; /* What the document is called. */
  gboolean is_retitled;
  PtSaver *saver;

  PtOpening *imported; /* How the graph was read, if it came from another program's file. */
  PtOpening *refused;  /* A file that import options are being offered for. */
  PtOpening *pending;  /* Read, and waiting for an answer about unsaved work. */

  PtOpening *joining;   /* Read, and being joined to the document. */
  GStrv import_notices; /* Those about the graph's own file that are still true. */
  GStrv timed_notices;  /* Those that hold once task times are joined. */
  PtGraph *by_id;       /* See PtJoin. NULL once vertices have come or gone. */
  GPtrArray *waiting;   /* Files that came without their graph. */
  GPtrArray *offered;   /* Files that the notice bar offers to join. */
  gboolean offers_by_number;
};

/* pt-window-busy.c */
void pt_window_init_busy (PtWindow *self);
void pt_window_dispose_busy (PtWindow *self);

/* pt-window-dialogs.c */
void pt_window_init_dialogs (PtWindow *self);

/* pt-window-frame.c */
void pt_window_init_frame (PtWindow *self);

/* Returns: the least size to ask for. A roomy window needs more than it asks, so that it can be
 *   tiled or shrunk in one step to a size at which it is compact. */
int pt_window_limit_minimum (PtWindow *self, GtkOrientation orientation, int minimum);

/* pt-window-learn.c */
void pt_window_init_learning (PtWindow *self);

/* pt-window-open.c */
void pt_window_init_opening (PtWindow *self);

/* Loads files that the user has picked, which may also be joined to the open graph. */
void pt_window_open_files (PtWindow *self, PtOpening *opening);

/* pt-window-scenes.c */
void pt_window_init_scenes (PtWindow *self);

/* Shows the opening scene of a document that has just been opened.
 *
 * Returns: FALSE if it has none. */
gboolean pt_window_start_lecture (PtWindow *self);

/* pt-window-picture.c */
void pt_window_init_picture (PtWindow *self);

/* pt-window-exchange.c */
void pt_window_init_exchange (PtWindow *self);
void pt_window_dispose_exchange (PtWindow *self);

/* Each takes an @opening that has loaded: as the new document, or with an error. */
void pt_window_note_import (PtWindow *self, const PtOpening *opening);
void pt_window_refuse (PtWindow *self, const PtOpening *opening);
void pt_window_offer_choices (PtWindow *self, const PtOpening *opening);

/* pt-window-join.c */
void pt_window_init_joining (PtWindow *self);
void pt_window_dispose_joining (PtWindow *self);

/* Tells @opening of the open graph, and of the files that wait for theirs. */
void pt_window_prepare_join (PtWindow *self, PtOpening *opening);

/* Each takes an @opening that has loaded: with no graph, or as the new document. */
void pt_window_join (PtWindow *self, PtOpening *opening);
void pt_window_report_opened (PtWindow *self, const PtOpening *opening);

/* pt-window-save.c */
void pt_window_init_saving (PtWindow *self);
void pt_window_dispose_saving (PtWindow *self);
void pt_window_set_name (PtWindow *self, const char *name);

/* Also adds @file to the recent files. */
void pt_window_name_after (PtWindow *self, GFile *file);

G_END_DECLS
