FROM python:3.11-slim

WORKDIR /src
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY webapp webapp
COPY quiz quiz
COPY ml ml
COPY templates templates
COPY static static
# "[gpu]" adds the CUDA library that CTranslate2 needs.
ARG EXTRAS=""
RUN pip install --no-cache-dir ".${EXTRAS}"

RUN useradd --create-home askread && install -d -o askread /models
USER askread
WORKDIR /home/askread
ENV ASKREAD_MODEL_DIR=/models HF_HOME=/models/downloads PYTHONUNBUFFERED=1
ENTRYPOINT ["askread"]
