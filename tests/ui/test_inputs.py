import pytest

from tools.tour.driver import Driver


@pytest.mark.mouse
def test_a_double_click_on_a_switch_counts_once():
    driver = Driver(painted=False)
    driver.click("game:pie")
    for _ in range(2):
        driver.press(driver.spot("option:forfeits"))
        driver.frame(0.12)
    driver.settle()
    driver.click("start")
    assert driver.match.edition.options.forfeits
