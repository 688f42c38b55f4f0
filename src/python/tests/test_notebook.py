import nbclient
import nbformat


def test_the_example_runs(repository, tmp_path):
    notebook = nbformat.read(repository / "docs/examples/winners.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path)
    shown = {kind for cell in notebook.cells for output in cell.get("outputs", ()) for kind in output.get("data", ())}
    assert {"text/html", "text/latex", "image/png"} <= shown
