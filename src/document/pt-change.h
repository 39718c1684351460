/* What an edit changed. The "changed" signals of a document and of a workspace carry these flags.
 *
 * There are two implications, and no others:
 *
 *   DOCUMENT  implies every flag;
 *   STRUCTURE implies every flag of something that is kept for each vertex: WEIGHTS, NAMES,
 *             POSITIONS, PARTITION, PINS and ATTEMPTS.
 *
 * Any other flag is set only if its subject differs, and a signal never comes with no flag. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

typedef enum
{
  /* Another document took the place of the old one. Only a workspace reports this. */
  PT_CHANGE_DOCUMENT = 1 << 0,

  /* Vertices came or went, so indices held elsewhere are stale: see pt_document_follow_vertex(). */
  PT_CHANGE_STRUCTURE = 1 << 1,

  PT_CHANGE_WEIGHTS = 1 << 2, /* Of vertices or edges; edges that came or went too. */
  PT_CHANGE_COST = 1 << 3,    /* The factor on every edge. */
  PT_CHANGE_NAMES = 1 << 4,
  PT_CHANGE_POSITIONS = 1 << 5,
  PT_CHANGE_PARTITION = 1 << 6, /* From a workspace: the partition that it shows. */
  PT_CHANGE_PINS = 1 << 7,      /* Also when a pinned vertex changes its group. */
  PT_CHANGE_TARGET = 1 << 8,    /* The question: the target speedup, np or challenge. */
  PT_CHANGE_ATTEMPTS = 1 << 9,
  PT_CHANGE_MACHINE = 1 << 10,
  PT_CHANGE_SCENES = 1 << 11, /* Or the title or the notes. */
} PtChange;

#define PT_CHANGE_ALL ((PtChange) (2 * PT_CHANGE_SCENES - 1))

/* Masks: the flags on which a derived value depends. */

/* pt_document_get_graph() */
#define PT_CHANGE_GRAPH (PT_CHANGE_WEIGHTS | PT_CHANGE_NAMES)

/* pt_workspace_get_graph() */
#define PT_CHANGE_PROBLEM (PT_CHANGE_GRAPH | PT_CHANGE_COST | PT_CHANGE_MACHINE)

/* The score of any given partition, and so the curve. */
#define PT_CHANGE_TIMES (PT_CHANGE_WEIGHTS | PT_CHANGE_COST | PT_CHANGE_MACHINE)

/* pt_workspace_get_loads() */
#define PT_CHANGE_LOADS (PT_CHANGE_TIMES | PT_CHANGE_PARTITION)

#define PT_TYPE_CHANGE (pt_change_get_type ())
GType pt_change_get_type (void);

/* Returns: @changes, and all that they imply. */
PtChange pt_change_add_implied (PtChange changes);

G_END_DECLS
