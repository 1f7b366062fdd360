#pragma once

#include "app/features/classwork/Groups.h"
#include "app/features/classwork/HandOut.h"
#include "app/files/SceneFile.h"

namespace pendula {

/// A teacher's file with a question of each kind. Gravity is hidden.
inline SceneFile teachersFile()
{
    return parseScene(R"({"format": "pendula-scene", "version": 2,
        "parameters": {"links": 1, "theta1": "5deg"},
        "assignment": {"title": "Planet X", "locked": ["mass1"], "hidden": {"gravity": [2, 25]},
            "groups": ["red", "Blue Team"], "terms": {"checks_answers": false, "allows_reveal": true},
            "questions": [
                {"ask": "What is g?", "answer": "gravity", "unit": "m/s²", "tolerance": "2%"},
                {"ask": "Longer is…", "options": ["faster", "slower"], "answer": 2, "hint": "Clue"},
                {"ask": "How long?", "answer": 1.234, "unit": "m", "tolerance": 0.005},
                {"ask": "Why?", "free_text": true}]}})");
}

/// The pupils' copy of that, with these replies to the questions in turn.
inline Scene workOf(const QString &name, const QString &group, const QStringList &replies)
{
    static const Scene blank = parseScene(formatScene({forHandingOut(teachersFile().scene)})).scene;
    Scene scene = blank;
    changeGroup(scene, group);
    scene.classwork.progress.name = name;
    for (int slot = 0; slot < replies.size(); ++slot)
        scene.classwork.progress.answer(slot, replies[slot], slot == 3);
    return scene;
}

} // namespace pendula
