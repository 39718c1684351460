/* A student's way through the lessons: which is open, and how far each has been taken.
 *
 * Properties:
 *   "progress"   writable: an a{su}, with the furthest scene of each lesson begun, by its id
 *
 * Signals:
 *   "ready" (const PtContents *lesson)   the owner is to open it, or not */

#pragma once

#include "workspace/learning/pt-lessons.h"
#include "workspace/scenes/pt-lecture.h"

G_BEGIN_DECLS

#define PT_TYPE_COURSE (pt_course_get_type ())
G_DECLARE_FINAL_TYPE (PtCourse, pt_course, PT, COURSE, GObject)

/* @lecture must outlive it. */
PtCourse *pt_course_new (PtLecture *lecture);

void pt_course_start (PtCourse *self, guint lesson);

/* Returns: the lesson that is open, or PT_NONE. */
guint pt_course_get_lesson (PtCourse *self);

/* Makes the open lesson a document like any other, as when the user has saved a copy. */
void pt_course_release (PtCourse *self);

/* Returns: the furthest scene of @lesson that has been shown, from 1; or 0. */
guint pt_course_get_reached (PtCourse *self, guint lesson);

/* Returns: the scene that the open document starts on: the first, unless it is a lesson that was
 * left unfinished. */
guint pt_course_get_opening_scene (PtCourse *self);

G_END_DECLS
