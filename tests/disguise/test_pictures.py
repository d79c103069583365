"""The pictures that stand for questions."""

from game.rules.disguise.tape.questions import Question
from game.scenes.disguise.parts.pictures import question_subject, trait_picture
from tests.support.tape import CAST


def test_a_question_about_looks_shows_its_trait():
    for trait in CAST.traits:
        question = Question(f"trait:{trait.id}", trait.question, None, trait.id, ())
        assert question_subject(question).picture == trait_picture(trait.id)
