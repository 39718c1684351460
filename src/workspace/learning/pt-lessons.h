/* The tour and the lessons that come with the program. Each is an ordinary document with scenes, in
 * resources/lessons; build-aux/update-translations puts its words in the catalogues. The program
 * must have registered those resources. */

#pragma once

#include "document/pt-contents.h"

G_BEGIN_DECLS

/* They are numbered in teaching order, and the tour is the first. */
#define PT_N_LESSONS 6
#define PT_TOUR 0

const char *pt_lesson_get_id (guint lesson);

/* Returns: whether the next lesson follows @lesson. Otherwise practice does. */
static inline gboolean
pt_lesson_leads_to_another (guint lesson)
{
  return lesson != PT_TOUR && lesson < PT_N_LESSONS - 1;
}

/* Returns: (transfer full): the lesson in the user's language. Its notes say what it is about. */
PtContents *pt_lesson_load (guint lesson);

G_END_DECLS
