document.getElementById("print-paper").addEventListener("click", () => print());
